#include "ui/player.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "store/regular_names.h"
#include "store/ssh_key.h"

bool player_is_regular(const App *app)
{
    return app->regular.folder != NULL;
}

/* A regular has all that a player has on their own account, and an anonymous visitor none of it. */
static void follow_regular(App *app)
{
    Policy *const policy = &app->policy;
    policy->stores_settings = policy->stores_progress = policy->saves_runs = policy->knows_player =
        player_is_regular(app);
    directories_use_folder(&app->directories, app->regular.folder);
}

void player_recognise(App *app, const char *auth_path)
{
    char *const key = app->directories.regulars ? ssh_key_read(auth_path) : NULL;
    if (!key)
        return;
    Error cause;
    if (!regulars_arrive(&app->regular, app->directories.regulars, key, &cause)) {
        Error error;
        error_set(&error, "this visit is anonymous: %s", cause.message);
        app_warn(app, &error);
    }
    follow_regular(app);
    free(key);
}

bool player_forget(App *app, Error *error)
{
    assert(player_is_regular(app));
    autosave_stop(&app->progress_autosave);
    if (!regulars_forget(&app->regular, app->directories.regulars, error)) {
        app_store_progress(app);
        return false;
    }
    follow_regular(app);
    progress_free(&app->progress);
    *app->settings.name = '\0';
    return true;
}

const char *player_name(const App *app)
{
    const char *const login = app->policy.login;
    if (*app->settings.name)
        return app->settings.name;
    return login && *login && strlen(login) <= PLAYER_NAME_COLUMNS ? login : DEFAULT_PLAYER_NAME;
}

bool player_change_name(App *app, const char *name, Error *error)
{
    const char *const store = app->directories.regulars;
    char cut[PLAYER_NAME_BYTES];
    snprintf(cut, sizeof cut, "%s", name);
    if (player_is_regular(app)) {
        const bool taken = regular_names_take(store, app->regular.folder, cut, error);
        player_refresh_name(app);
        return taken;
    }
    if (store && !regular_names_allow(store, NULL, cut, error))
        return false;
    memcpy(app->settings.name, cut, sizeof cut);
    if (app->policy.stores_settings && !settings_store_name(app->directories.settings, cut, error))
        app_warn(app, error);
    return true;
}

void player_refresh_name(App *app)
{
    const char *const store = app->directories.regulars;
    Error ignored; /* damaged settings were reported on arrival */
    if (player_is_regular(app)) {
        Settings stored;
        settings_load(app->directories.settings, &stored, &ignored);
        memcpy(app->settings.name, stored.name, sizeof stored.name);
    } else if (store && !regular_names_allow(store, NULL, app->settings.name, &ignored)) {
        *app->settings.name = '\0';
    }
}

Player player_in_lobby(const App *app)
{
    Player player = {.is_autopilot = app->options.autoplay};
    snprintf(player.name, sizeof player.name, "%s", player_name(app));
    return player;
}
