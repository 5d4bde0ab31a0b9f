#include "play/captions.h"

#include "base/text.h"
#include "draw/panel.h"

/* The controls that suit this game and terminal, in as many words as there is room for. */
static void write_controls(const Run *run, SteeringMode steering, int columns, char *text,
                           size_t size)
{
    static const char *const KEYS[] = {[STEERING_TAP] = "Tap ← →",
                                       [STEERING_LATCH] = "← → go, ↓ stops,",
                                       [STEERING_RELEASES] = "Hold ← →"};
    const GameEntry *const entry = run->match.entry;
    FILE *const out = fmemopen(text, size, "w");
    if (entry->mouse)
        fprintf(out, "%s%s or %s%s", KEYS[steering],
                columns >= 64 && steering != STEERING_LATCH ? " or A D," : "", entry->mouse,
                entry->action ? " · " : "");
    if (entry->action)
        fprintf(out, "Space %s%s", entry->mouse ? "" : "or a click ", entry->action);
    if (run->record.ranking == UNRANKED_TEST)
        fputs(" · Esc edits", out);
    else if (columns >= 64)
        fputs(" · ? help", out);
    fclose(out);
}

static void paint_caption(Canvas *canvas, Rect field, int row, const char *text, Pen pen)
{
    char padded[300];
    snprintf(padded, sizeof padded, " %s ", text);
    const Rect across = text_width(padded) > field.width ? canvas_bounds(canvas) : field;
    canvas_text_centred(canvas, across, row, padded, pen);
}

void captions_paint(const Captions *captions, const Run *run, Canvas *canvas)
{
    const GameStatus status = match_status(&run->match);
    const Rect field = run->match.view.area;
    const int row = (field.y + field.height * 3 / 4) / 2;
    char text[256] = "";
    if (captions->shows_controls) {
        write_controls(run, captions->steering, canvas->columns, text, sizeof text);
        paint_caption(canvas, field, row, text, PEN_TEXT);
    }
    if (captions->countdown_ticks > 0) { /* small, because the player is looking for the ball */
        snprintf(text, sizeof text, "READY %d",
                 1 + (captions->countdown_ticks - 1) * 3 / COUNTDOWN_TICKS);
        paint_caption(canvas, field, row - 1, text, PEN_CHOSEN);
    } else if (captions->offer) {
        char progress[64];
        saved_runs_describe(captions->offer, progress, sizeof progress);
        snprintf(text, sizeof text, "C: Continue at %s", progress);
        paint_caption(canvas, field, row - 1, text, PEN_CHOSEN);
    } else if (status.phase == PHASE_WAITING && run->pack) {
        const Level *const level = &run->pack->levels[status.level];
        snprintf(text, sizeof text, "%.100s%sby %.100s", level->title, *level->title ? ", " : "",
                 level->author);
        if (*level->author)
            paint_caption(canvas, field, row - 1, text, PEN_HEADING);
    }
}
