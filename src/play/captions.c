#include "play/captions.h"

#include "base/text.h"
#include "draw/panel.h"
#include "ui/keys.h"

/* The controls that suit this game and terminal, in as many words as there is room for. */
static void write_controls(const Run *run, SteeringMode steering, int columns, char *text,
                           size_t size)
{
    static const char *const ARROWS[] = {[STEERING_TAP] = "Tap ← →",
                                         [STEERING_LATCH] = "← → go, ↓ stops",
                                         [STEERING_RELEASES] = "Hold ← →"};
    const GameEntry *const entry = run->match.entry;
    const wchar_t *const keys = run->app->settings.keys;
    const bool is_roomy = columns >= 64;
    char names[2][KEY_NAME_BYTES];
    FILE *const out = fmemopen(text, size, "w");
    if (entry->mouse) {
        fputs(ARROWS[steering], out);
        if (is_roomy && steering != STEERING_LATCH)
            fprintf(out, " or %s %s", keys_name(keys[CONTROL_LEFT], names[0]),
                    keys_name(keys[CONTROL_RIGHT], names[1]));
        if (is_roomy || steering != STEERING_LATCH)
            fprintf(out, "%s or %s", is_roomy ? "," : "", entry->mouse);
    }
    if (entry->action)
        fprintf(out, "%s %s", entry->mouse ? " · Space" : "Space or a click", entry->action);
    if (is_roomy && run->record.ranking == UNRANKED_TEST)
        fputs(" · Esc edits", out);
    else if (is_roomy)
        fprintf(out, " · %s help", keys_name(keys[CONTROL_HELP], names[0]));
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
        const bool is_c_free =
            keys_look_up(&run->app->settings, &(Input){.key = 'c'}) == CONTROL_NONE;
        snprintf(text, sizeof text, is_c_free ? "C: Continue at %s" : "Pause to continue: %s",
                 progress);
        paint_caption(canvas, field, row - 1, text, PEN_CHOSEN);
    } else if (status.phase == PHASE_WAITING && run->pack) {
        const Level *const level = &run->pack->levels[status.level];
        snprintf(text, sizeof text, "%.100s%sby %.100s", level->title, *level->title ? ", " : "",
                 level->author);
        if (*level->author)
            paint_caption(canvas, field, row - 1, text, PEN_HEADING);
    }
}
