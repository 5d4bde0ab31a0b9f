#include "ui/client.h"

#include <stdlib.h>

#include "draw/panel.h"
#include "ui/keys.h"

/* A key that was already on its way must not dismiss a notice unread. */
static const double NOTICE_SECONDS_MIN = 1;

/* What is drawn over the fastest link. */
static Depth richest_depth(const App *app)
{
    const TerminalType *const type = &app->terminal.type;
    switch (app->settings.values[SETTING_COLOR]) {
    case COLOR_NEVER: return DEPTH_MONO;
    case COLOR_256: return type->depth_max < DEPTH_256 ? type->depth_max : DEPTH_256;
    case COLOR_24BIT: return type->depth_max;
    case COLOR_AUTO: return app->wants_no_colour ? DEPTH_MONO : type->depth;
    default: return type->depth;
    }
}

static bool draws_blocks(const App *app)
{
    const int glyphs = app->settings.values[SETTING_GLYPHS];
    return app->speaks_utf8 && glyphs != GLYPHS_ASCII &&
           (glyphs == GLYPHS_BLOCKS || app->terminal.type.has_blocks);
}

static PictureUse picture_use(const void *context)
{
    const App *const app = context;
    if (app->settings.values[SETTING_EFFECTS] == EFFECTS_OFF)
        return (PictureUse){.drawn = PICTURE_PLAIN, .richest = PICTURE_PLAIN};
    const bool can_be_full = richest_depth(app) == DEPTH_RGB && draws_blocks(app);
    const bool is_carried = app->terminal.link_level == PICTURE_FULL ||
                            app->settings.values[SETTING_COLOR] == COLOR_24BIT;
    const PictureLevel with_effects = can_be_full && is_carried ? PICTURE_FULL : PICTURE_REDUCED;
    return (PictureUse){.drawn = app_shows_effects(app) ? with_effects : PICTURE_PLAIN,
                        .richest = can_be_full ? PICTURE_FULL : PICTURE_REDUCED};
}

static Look look(const void *context)
{
    const App *const app = context;
    const Depth depth = richest_depth(app);
    return (Look){
        .depth = depth == DEPTH_RGB && picture_use(app).drawn != PICTURE_FULL ? DEPTH_256 : depth,
        .blocks = draws_blocks(app),
        .local_letters = app->settings.values[SETTING_GLYPHS] != GLYPHS_ASCII,
        .saves_bytes = app->terminal.link_level == PICTURE_PLAIN && !app_shows_effects(app)};
}

static Reaction take_input(void *context, const Input *raw)
{
    App *const app = context;
    Input bound = *raw;
    bound.control = keys_look_up(&app->settings, raw);
    const Input *const input = &bound;
    app->now = input->time;
    if (app->too_small) {
        if (input_control(input) == CONTROL_QUIT)
            screen_close_all(&app->screens);
        screen_settle(&app->screens);
        return REACT_NOT;
    }
    const bool pressed = input->kind == INPUT_KEY || input->kind == INPUT_MOUSE_PRESSED;
    const bool dismisses = pressed && app->now - app->notice_time > NOTICE_SECONDS_MIN;
    const bool had_notice = *app->notice.message;
    if (dismisses)
        *app->notice.message = '\0';

    const Reaction reaction = app->screens.top->type->input(app->screens.top, input);
    screen_settle(&app->screens);
    return reaction == REACT_NOT && dismisses && had_notice ? REACT_REDRAW : reaction;
}

static bool is_moving(const Screen *screen)
{
    return screen->type->is_moving && screen->type->is_moving(screen);
}

static void tick(void *context, double time)
{
    App *const app = context;
    app->now = time;
    for (Screen *screen = app->screens.top; screen; screen = screen_seen_below(screen))
        if (is_moving(screen))
            screen->type->tick(screen, time);
    screen_settle(&app->screens);
}

static ClientState state(const void *context)
{
    const App *const app = context;
    for (const Screen *screen = app->screens.top; screen && !app->too_small;
         screen = screen_seen_below(screen))
        if (is_moving(screen))
            return CLIENT_MOVING;
    return app->screens.top ? CLIENT_RESTING : CLIENT_FINISHED;
}

static Outlet sound_outlet(const App *app)
{
    if (app->settings.values[SETTING_SOUND] == SOUND_OFF)
        return OUTLET_NONE;
    return app->policy.has_speaker ? OUTLET_SPEAKER : OUTLET_BELL;
}

static Tending tend_sound(App *app)
{
    Sound *const sound = &app->sound;
    Error error;
    sound_set_outlet(sound, sound_outlet(app));
    if (!app->too_small && !sound_tend(sound, app->now, &error))
        app_notify(app, &error);
    return (Tending){.next_time = sound_next_time(sound, app->now),
                     .rings_bell = sound_take_bell(sound, app->now - app->terminal.unseen_seconds)};
}

static Tending tend(void *context, double now)
{
    App *const app = context;
    app->now = now;
    Tending tending = tend_sound(app);
    tending.next_time = fmin(tending.next_time, app_tend_autosave(app, &app->progress_autosave));
    for (Screen *screen = app->screens.top; screen; screen = screen->below)
        if (screen->type->tend)
            tending.next_time = fmin(tending.next_time, screen->type->tend(screen));
    screen_settle(&app->screens);
    tending.redraws = app->wants_redraw;
    app->wants_redraw = false;
    return tending;
}

static void interrupt(void *context)
{
    App *const app = context;
    Screen *const top = app->screens.top;
    if (top && top->type->interrupt)
        top->type->interrupt(top);
    screen_settle(&app->screens);
    tend(app, app->now); /* there may be no other chance before the program is stopped */
    sound_rest(&app->sound);
}

static void stall(void *context)
{
    Screen *const top = ((App *)context)->screens.top;
    if (top && top->type->stall)
        top->type->stall(top);
}

static void arrange(App *app, const Canvas *canvas)
{
    app->too_small = canvas->columns < WINDOW_COLUMNS_MIN || canvas->rows < WINDOW_ROWS_MIN;
    if (app->too_small) {
        interrupt(app);
        return;
    }
    for (Screen *screen = app->screens.top; screen; screen = screen_seen_below(screen))
        if (screen->type->arrange)
            screen->type->arrange(screen, canvas);
}

static void paint_from_the_back(const Screen *top, Canvas *canvas)
{
    for (const Screen *painted = NULL; painted != top;) {
        const Screen *next = top;
        while (screen_seen_below(next) != painted)
            next = next->below;
        if (next->type->paint)
            next->type->paint(next, canvas);
        canvas_clip(canvas, canvas_bounds(canvas));
        painted = next;
    }
}

static void paint(const App *app, Canvas *canvas)
{
    if (app->too_small) {
        canvas_clear(canvas, COLOUR_NIGHT);
        char text[80];
        snprintf(text, sizeof text, "Need %dx%d\nThis window is %dx%d", WINDOW_COLUMNS_MIN,
                 WINDOW_ROWS_MIN, canvas->columns, canvas->rows);
        panel_message(canvas, text, canvas->rows / 2 + 1);
        return;
    }
    paint_from_the_back(app->screens.top, canvas);
    if (*app->notice.message)
        panel_message(canvas, app->notice.message, canvas->rows);
}

static void arrange_and_paint(void *context, Canvas *canvas)
{
    arrange(context, canvas);
    paint(context, canvas);
}

static void finish(void *context)
{
    App *const app = context;
    sound_rest(&app->sound);
    screen_close_all(&app->screens);
    screen_settle(&app->screens);
    lobby_close(&app->lobby);
    app_finish_progress(app);
}

LoopClient client_of(App *app)
{
    const char *const no_colour = getenv("NO_COLOR");
    app->wants_no_colour = no_colour && *no_colour;
    screen_settle(&app->screens);
    return (LoopClient){.context = app,
                        .input = take_input,
                        .tick = tick,
                        .look = look,
                        .picture_use = picture_use,
                        .paint = arrange_and_paint,
                        .state = state,
                        .tend = tend,
                        .interrupt = interrupt,
                        .stall = stall,
                        .finish = finish,
                        .facts = &app->terminal,
                        .frames_per_second = app->options.frames_per_second,
                        .may_suspend = app->policy.may_suspend,
                        .idle_seconds_max = app->policy.idle_seconds_max,
                        .picture_max = app->policy.picture_max,
                        .input_bytes_per_second = app->policy.input_bytes_per_second};
}
