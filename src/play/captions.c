#include "play/captions.h"

#include "base/memory.h"
#include "draw/font.h"
#include "draw/panel.h"
#include "play/controls.h"
#include "ui/keys.h"

void captions_write_controls(const App *app, const GameEntry *entry, int columns, bool is_test,
                             char *text, size_t size)
{
    static const char *const ARROWS[] = {[STEERING_TAP] = "Tap ← →",
                                         [STEERING_LATCH] = "← → go, ↓ stops",
                                         [STEERING_RELEASES] = "Hold ← →"};
    const SteeringMode steering = controls_mode_for(app);
    const wchar_t *const keys = app->settings.keys;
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
    if (is_roomy && is_test)
        fputs(" · Esc edits", out);
    else if (is_roomy)
        fprintf(out, " · %s help", keys_name(keys[CONTROL_HELP], names[0]));
    fclose(out);
}

int captions_controls_row(Rect field)
{
    return (field.y + field.height * 4 / 5) / 2;
}

/* Between the bricks and the paddle, just above a row. */
static Rect banner_room(const Canvas *canvas, Rect field, int row)
{
    const int height = max_int(field.height / 6, canvas->look.blocks ? 6 : 0);
    return (Rect){field.x + 2, 2 * row - height - max_int(height / 4, 2), field.width - 4, height};
}

/* Large letters come and go in kilobytes, just when the player needs to see the ball. */
static bool may_be_banner(const App *app, const Canvas *canvas, Rect room, const char *text)
{
    return app_shows_effects(app) && app->terminal.link_level == PICTURE_FULL &&
           font_fits(canvas, room, text);
}

void captions_paint_banner(const App *app, Canvas *canvas, Rect field, int row, const char *text,
                           Hue hue)
{
    const Rect room = banner_room(canvas, field, row);
    if (may_be_banner(app, canvas, room, text))
        font_banner(canvas, room, text, hue);
}

/* It is small, because the player is looking for the ball. */
static void paint_countdown(Canvas *canvas, const Run *run, int row, int ticks)
{
    const Rect field = run->match.view.area;
    static const struct {
        const char *digit, *caption;
    } STEPS[] = {{"1", "· READY ·"}, {"2", "·· READY ··"}, {"3", "··· READY ···"}};
    const int step = (ticks - 1) * COUNT_OF(STEPS) / COUNTDOWN_TICKS;
    captions_paint_banner(run->app, canvas, field, row, STEPS[step].digit, HUE_YELLOW);
    panel_caption(canvas, field, row, STEPS[step].caption, PEN_HEADING);
}

static void paint_offer(Canvas *canvas, const Run *run, int row, const SavedRun *offer)
{
    char progress[64];
    char text[128];
    saved_runs_describe(offer, progress, sizeof progress);
    const bool is_c_free = keys_look_up(&run->app->settings, &(Input){.key = 'c'}) == CONTROL_NONE;
    snprintf(text, sizeof text, is_c_free ? "C: Continue at %s" : "Pause to continue: %s",
             progress);
    panel_caption(canvas, run->match.view.area, row, text, PEN_HEADING);
}

/* The one that waits for a serve, or NULL. */
static const Level *waiting_level(const Run *run)
{
    const GameStatus status = match_status(&run->match);
    return status.phase == PHASE_WAITING && run->pack ? &run->pack->levels[status.level] : NULL;
}

/* Below the level or else above it, since the player is taking aim. It may be empty. */
static Rect level_name_room(const Run *run, const Level *level, const Canvas *canvas)
{
    const Viewport *const view = &run->match.view;
    const Box bounds = level_bounds(level);
    Rect room = banner_room(canvas, view->area, captions_controls_row(view->area) - 1);
    const int lowest_y = room.y + 2;
    room.y = max_int(room.y, (int)viewport_y(view, bounds.bottom));
    if (room.y <= lowest_y)
        return room;
    room.y = view->area.y + 1; /* the letters have an outline */
    const bool fits = viewport_y(view, bounds.top) >= room.y + room.height - 1;
    return fits && !level_has_boss(level) ? room : (Rect){0};
}

bool captions_name_the_level(const Run *run, const Canvas *canvas)
{
    const Level *const level = waiting_level(run);
    return level &&
           may_be_banner(run->app, canvas, level_name_room(run, level, canvas), level->title);
}

void captions_paint(const Captions *captions, const Run *run, Canvas *canvas)
{
    const Level *const level = waiting_level(run);
    const Rect field = run->match.view.area;
    const int row = captions_controls_row(field);
    char text[256] = "";
    if (captions_name_the_level(run, canvas))
        font_banner(canvas, level_name_room(run, level, canvas), level->title, HUE_CYAN);
    if (captions->shows_controls) {
        captions_write_controls(run->app, run->match.entry, canvas->columns,
                                run->record.ranking == UNRANKED_TEST, text, sizeof text);
        panel_caption(canvas, field, row, text, PEN_TEXT);
    }
    if (captions->countdown_ticks > 0) {
        paint_countdown(canvas, run, row - 1, captions->countdown_ticks);
    } else if (captions->offer) {
        paint_offer(canvas, run, row - 1, captions->offer);
    } else if (run->match.entry->is_daily && run->stage == RUN_BEGUN) {
        challenge_describe(&run->challenge, run->record.ranking, text);
        panel_caption(canvas, field, row - 1, text, PEN_HEADING);
    } else if (level && *level->story) {
        panel_caption(canvas, field, row - 1, level->story, PEN_HEADING);
    } else if (level && *level->author) {
        snprintf(text, sizeof text, "by %.100s", level->author);
        panel_caption(canvas, field, row - 1, text, PEN_HEADING);
    }
}
