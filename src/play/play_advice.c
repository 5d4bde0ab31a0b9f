#include "play/play_advice.h"

#include <inttypes.h>

#include "base/text.h"
#include "draw/panel.h"

/* The controls that suit this game and terminal, in as many words as there is room for. */
static void write_hint(const Play *play, int columns, char *hint, size_t size)
{
    static const char *const KEYS[] = {[STEERING_TAP] = "Tap ← →",
                                       [STEERING_LATCH] = "← → go, ↓ stops,",
                                       [STEERING_RELEASES] = "Hold ← →"};
    const GameEntry *const entry = play->run.match.entry;
    FILE *const out = fmemopen(hint, size, "w");
    if (entry->mouse)
        fprintf(out, "%s%s or %s%s", KEYS[play_steering_mode(play)],
                columns >= 64 && play_steering_mode(play) != STEERING_LATCH ? " or A D," : "",
                entry->mouse, entry->action ? " · " : "");
    if (entry->action)
        fprintf(out, "Space %s%s", entry->mouse ? "" : "or a click ", entry->action);
    if (play->is_test)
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

void play_advice_paint(const Play *play, Canvas *canvas)
{
    const Run *const run = &play->run;
    const GameStatus status = match_status(&run->match);
    const Rect field = run->match.view.area;
    const int row = (field.y + field.height * 3 / 4) / 2;
    char text[256] = "";
    if (play->hint_ticks > 0 && !play_is_on_autopilot(play)) {
        write_hint(play, canvas->columns, text, sizeof text);
        paint_caption(canvas, field, row, text, PEN_TEXT);
    }
    if (play->countdown_ticks > 0) { /* small, because the player is looking for the ball */
        snprintf(text, sizeof text, "READY %d",
                 1 + (play->countdown_ticks - 1) * 3 / COUNTDOWN_TICKS);
        paint_caption(canvas, field, row - 1, text, PEN_CHOSEN);
    } else if (play->offer.name) {
        snprintf(text, sizeof text, "C: Continue at level %d, %" PRId64 " points",
                 play->offer.progress.level + 1, play->offer.progress.score);
        paint_caption(canvas, field, row - 1, text, PEN_CHOSEN);
    } else if (status.phase == PHASE_WAITING && run->pack.count > 0) {
        const Level *const level = &run->pack.levels[status.level];
        snprintf(text, sizeof text, "%.100s%sby %.100s", level->title, *level->title ? ", " : "",
                 level->author);
        if (*level->author)
            paint_caption(canvas, field, row - 1, text, PEN_HEADING);
    }
}
