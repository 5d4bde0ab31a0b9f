#include "together/replay_screen.h"

#include <stdio.h>

#include "play/captions.h"
#include "play/help.h"
#include "together/replay.h"
#include "ui/keys.h"

/* A player who has not yet noticed a watcher sends moves once a second. */
enum { PAUSED_TICKS = 3 * TICKS_PER_SECOND / 2 };

typedef struct {
    Screen screen;
    Replay replay;
    int still_ticks;
    void (*end)(void *owner);
    void *owner;
} ReplayScreen;

static Reaction take_input(Screen *screen, const Input *input)
{
    if (keys_leave(input) || input_key(input) == INPUT_ENTER || input->kind == INPUT_MOUSE_PRESSED)
        screen_close(screen);
    else if (input_control(input) == CONTROL_HELP)
        help_open(screen->app, ((ReplayScreen *)screen)->replay.match.entry);
    else
        return REACT_NOT;
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    return ((const ReplayScreen *)screen)->replay.feed.has_writer;
}

static void tick(Screen *screen, double time)
{
    (void)time;
    ReplayScreen *const self = (ReplayScreen *)screen;
    sound_tick(&screen->app->sound);
    const int count = replay_follow(&self->replay, app_shows_effects(screen->app));
    self->still_ticks = count > 0 ? 0 : min_int(self->still_ticks + 1, PAUSED_TICKS);
    if (!self->replay.feed.has_writer)
        self->end(self->owner);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    match_arrange_below_hud(&((ReplayScreen *)screen)->replay.match, canvas);
}

static const char *caption_of(const ReplayScreen *self)
{
    const Phase phase = match_status(&self->replay.match).phase;
    if (phase == PHASE_WON || phase == PHASE_LOST)
        return phase == PHASE_WON ? "%s has won" : "Game over for %s";
    if (!self->replay.feed.has_writer)
        return "%s is between games";
    if (self->still_ticks < PAUSED_TICKS)
        return NULL;
    return phase == PHASE_WAITING ? "%s is getting ready" : "%s has paused";
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const ReplayScreen *const self = (const ReplayScreen *)screen;
    const Match *const match = &self->replay.match;
    const Player *const player = &self->replay.feed.head.player;
    match_paint(match, canvas, app_shows_effects(screen->app));
    Hud hud = match_hud(match);
    hud.is_on_autopilot |= player->is_autopilot;
    hud_paint(canvas, &hud);

    char text[SEAT_NAME_BYTES + 32];
    snprintf(text, sizeof text, "watching %s", player->name);
    hud_paint_note(canvas, text, 0);
    if (caption_of(self) && screen_is_top(screen)) {
        snprintf(text, sizeof text, caption_of(self), player->name);
        panel_caption(canvas, match->view.area, captions_controls_row(match->view.area), text,
                      PEN_HEADING);
    }
}

static void close_replay(Screen *screen)
{
    replay_free(&((ReplayScreen *)screen)->replay);
}

bool replay_screen_open(App *app, const Feed *feed, void (*end)(void *owner), void *owner)
{
    static const ScreenType REPLAY = {.size = sizeof(ReplayScreen),
                                      .input = take_input,
                                      .arrange = arrange,
                                      .paint = paint,
                                      .is_moving = is_moving,
                                      .tick = tick,
                                      .close = close_replay};
    ReplayScreen *const self = app_open_screen(app, &REPLAY);
    self->end = end;
    self->owner = owner;
    if (!replay_start(&self->replay, feed)) {
        screen_close(&self->screen);
        return false;
    }
    self->replay.match.listener = sound_listener(&app->sound);
    feed_watch(feed, &app->lobby);
    return true;
}
