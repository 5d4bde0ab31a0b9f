#include "ui/app.h"

#include <stdlib.h>
#include <unistd.h>

#include "draw/panel.h"
#include "term/tty.h"

/* A key that was already on its way must not dismiss a notice unread. */
static const double NOTICE_SECONDS_MIN = 1;

void app_init(App *app, const Options *options, bool speaks_utf8)
{
    *app = (App){.options = *options, .speaks_utf8 = speaks_utf8, .now = tty_now()};
    app->directories =
        options->kiosk ? directories_of_kiosk(options->kiosk) : directories_of_player();
    app->pack_directories = (PackDirectories){app->directories.levels, app->directories.home};
    app->settings = SETTINGS_DEFAULT;
    app->seeds = (Rng){(uint64_t)(app->now * 1e9) ^ (uint64_t)getpid() << 32};
}

void app_load_settings(App *app)
{
    Error error;
    if (!settings_load(app->directories.settings, &app->settings, &error))
        app_warn(app, &error);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (app->options.settings[i] != NOT_CHOSEN)
            app->settings.values[i] = app->options.settings[i];
}

bool app_shows_effects(const App *app)
{
    const int effects = app->settings.values[SETTING_EFFECTS];
    return effects == EFFECTS_ON || (effects == EFFECTS_AUTO && !app->terminal.slow_link);
}

GameSetup app_new_setup(App *app)
{
    return (GameSetup){.seed = app->options.has_seed ? app->options.seed : rng_next(&app->seeds),
                       .pure = app->options.pure,
                       .difficulty = (Difficulty)app->settings.values[SETTING_DIFFICULTY]};
}

void app_notify(App *app, const Error *error)
{
    app->notice = *error;
    app->notice_time = app->now;
}

void app_warn(App *app, const Error *error)
{
    app_notify(app, error);
    app->exit_message = *error;
}

static Look look(const void *context)
{
    const App *const app = context;
    const int colour = app->settings.values[SETTING_COLOR];
    const int glyphs = app->settings.values[SETTING_GLYPHS];
    const char *const no_colour = getenv("NO_COLOR");
    const bool mono = colour == COLOR_NEVER || (colour == COLOR_AUTO && no_colour && *no_colour);
    return (Look){.depth = mono ? DEPTH_MONO : app->terminal.type.depth,
                  .blocks = app->speaks_utf8 && glyphs != GLYPHS_ASCII &&
                            (glyphs == GLYPHS_BLOCKS || app->terminal.type.has_blocks)};
}

static Reaction take_input(void *context, const Input *input)
{
    App *const app = context;
    app->now = input->time;
    if (app->too_small) {
        if (input_key(input) == 'q')
            screen_close_all(app);
        screen_sweep(app);
        return REACT_NOT;
    }
    const bool pressed = input->kind == INPUT_KEY || input->kind == INPUT_MOUSE_PRESSED;
    const bool dismisses = pressed && app->now - app->notice_time > NOTICE_SECONDS_MIN;
    const bool had_notice = *app->notice.message;
    if (dismisses)
        *app->notice.message = '\0';

    const Reaction reaction = app->top->type->input(app->top, input);
    screen_sweep(app);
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
    for (Screen *screen = app->top; screen; screen = screen_seen_below(screen))
        if (is_moving(screen))
            screen->type->tick(screen, time);
    screen_sweep(app);
}

static ClientState state(const void *context)
{
    const App *const app = context;
    for (const Screen *screen = app->top; screen && !app->too_small;
         screen = screen_seen_below(screen))
        if (is_moving(screen))
            return CLIENT_MOVING;
    return app->top ? CLIENT_RESTING : CLIENT_FINISHED;
}

static void interrupt(void *context)
{
    const App *const app = context;
    if (app->top && app->top->type->interrupt)
        app->top->type->interrupt(app->top);
}

static void paint_stack(Screen *top, Canvas *canvas)
{
    for (const Screen *painted = NULL; painted != top;) {
        Screen *next = top;
        while (screen_seen_below(next) != painted)
            next = next->below;
        next->type->paint(next, canvas);
        canvas_clip(canvas, canvas_bounds(canvas));
        painted = next;
    }
}

static void paint(void *context, Canvas *canvas)
{
    App *const app = context;
    canvas_clear(canvas, COLOUR_NIGHT);
    app->too_small = canvas->columns < APP_COLUMNS_MIN || canvas->rows < APP_ROWS_MIN;
    if (app->too_small) {
        interrupt(app);
        char text[80];
        snprintf(text, sizeof text, "Need %dx%d\nThis window is %dx%d", APP_COLUMNS_MIN,
                 APP_ROWS_MIN, canvas->columns, canvas->rows);
        panel_message(canvas, text, canvas->rows / 2 + 1);
        return;
    }
    paint_stack(app->top, canvas);
    if (*app->notice.message)
        panel_message(canvas, app->notice.message, canvas->rows);
}

static void finish(void *context)
{
    screen_close_all(context);
    screen_sweep(context);
}

LoopEnd app_run(App *app, Error *error)
{
    const Size kiosk_picture = {.columns = 240, .rows = 70};
    const Size any_picture = {.columns = DISPLAY_COLUMNS_MAX, .rows = DISPLAY_ROWS_MAX};
    const LoopClient client = {.context = app,
                               .input = take_input,
                               .tick = tick,
                               .look = look,
                               .paint = paint,
                               .state = state,
                               .interrupt = interrupt,
                               .finish = finish,
                               .facts = &app->terminal,
                               .frames_per_second = app->options.frames_per_second,
                               .may_suspend = !app->options.kiosk,
                               .idle_seconds_max = app->options.idle_seconds_max,
                               .picture_max = app->options.kiosk ? kiosk_picture : any_picture,
                               .input_bytes_per_second = app->options.kiosk ? 8192 : HUGE_VAL};
    return loop_run(&client, error);
}

void app_free(App *app)
{
    finish(app);
    directories_free(&app->directories);
}
