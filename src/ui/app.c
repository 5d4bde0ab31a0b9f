#include "ui/app.h"

#include <unistd.h>

#include "store/progress_file.h"
#include "term/tty.h"

static bool write_progress(const void *subject, Error *error)
{
    const App *const app = subject;
    return progress_file_save(app->directories.player, &app->progress, error);
}

void app_init(App *app, const Options *options, const Policy *policy, Directories directories,
              bool speaks_utf8)
{
    *app = (App){.options = *options,
                 .policy = *policy,
                 .directories = directories,
                 .settings = SETTINGS_DEFAULT,
                 .progress_autosave = {.save = write_progress, .subject = app},
                 .speaks_utf8 = speaks_utf8,
                 .terminal.link_level = PICTURE_FULL,
                 .read_calendar = time,
                 .now = tty_now()};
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

void app_free(App *app)
{
    screen_close_all(&app->screens);
    screen_settle(&app->screens);
    lobby_close(&app->lobby);
    progress_free(&app->progress);
    sound_rest(&app->sound);
    regulars_leave(&app->regular, app->directories.regulars);
    directories_free(&app->directories);
}

void *app_open_screen(App *app, const ScreenType *type)
{
    return screen_push(&app->screens, app, type);
}

bool app_shows_effects(const App *app)
{
    const int effects = app->settings.values[SETTING_EFFECTS];
    return effects == EFFECTS_ON ||
           (effects == EFFECTS_AUTO && app->terminal.link_level > PICTURE_PLAIN);
}

GameSetup app_new_setup(App *app)
{
    return (GameSetup){.seed = app->options.has_seed ? app->options.seed : rng_next(&app->seeds),
                       .pure = app->options.pure,
                       .difficulty = (Difficulty)app->settings.values[SETTING_DIFFICULTY]};
}

void app_change_setting(App *app, Setting setting, int value)
{
    app->settings.values[setting] = value;
    Error error;
    if (app->policy.stores_settings &&
        !settings_store(app->directories.settings, setting, value, &error))
        app_warn(app, &error);
}

static void set_key(App *app, Control control, wchar_t key)
{
    app->settings.keys[control] = key;
    Error error;
    if (app->policy.stores_settings &&
        !settings_store_key(app->directories.settings, control, key, &error))
        app_warn(app, &error);
}

void app_bind_key(App *app, Control control, wchar_t key)
{
    const wchar_t old = app->settings.keys[control];
    if (key == old)
        return;
    for (Control other = CONTROL_NONE + 1; other < CONTROL_COUNT; other++)
        if (app->settings.keys[other] == key)
            set_key(app, other, old);
    set_key(app, control, key);
}

void app_load_progress(App *app)
{
    Error error;
    if (app->policy.stores_progress &&
        !progress_file_load(app->directories.player, &app->progress, &error))
        app_warn(app, &error);
}

void app_store_progress(App *app)
{
    if (app->policy.stores_progress)
        autosave_request(&app->progress_autosave, app->now);
}

void app_finish_progress(App *app)
{
    Error error;
    autosave_stop(&app->progress_autosave);
    if (app->policy.stores_progress && !write_progress(app, &error))
        app_warn(app, &error);
}

void app_notify(App *app, const Error *error)
{
    app->notice = *error;
    app->notice_time = app->now;
    app->wants_redraw = true;
}

void app_warn(App *app, const Error *error)
{
    app_notify(app, error);
    app->exit_message = *error;
}

double app_tend_autosave(App *app, Autosave *autosave)
{
    Error error;
    if (!autosave_tend(autosave, app->now, &error))
        app_notify(app, &error);
    return autosave_next_time(autosave, app->now);
}
