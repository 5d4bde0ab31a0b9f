/* What all screens share. */
#ifndef UI_APP_H
#define UI_APP_H

#include <time.h>

#include "core/game.h"
#include "core/rng.h"
#include "lobby/lobby.h"
#include "sound/sound.h"
#include "store/autosave.h"
#include "store/directories.h"
#include "store/progress.h"
#include "store/regulars.h"
#include "store/settings.h"
#include "ui/screen.h"

enum { NOT_CHOSEN = -1 };

/* What the command line asked for. */
typedef struct {
    int settings[SETTING_COUNT]; /* NOT_CHOSEN where the stored one applies */
    bool has_seed;
    uint64_t seed;
    bool autoplay, pure;
    int frames_per_second;
} Options;

/* All that differs between playing on one's own account and visiting a kiosk. For a regular,
 * the first four are true. */
typedef struct {
    bool stores_settings, stores_progress, saves_runs;
    bool knows_player; /* as the one who played yesterday, or a minute ago */
    bool may_edit, may_suspend, may_install_packs;
    bool has_speaker; /* the player is at this machine, and would hear it */
    /* These limit what one player can cost, as in LoopClient. */
    double idle_seconds_max, input_bytes_per_second;
    Size picture_max;
    const char *login; /* the name for scores until one is entered; may be NULL */
} Policy;

struct App {
    Options options;
    Policy policy;
    Directories directories;
    Regular regular;
    Settings settings;
    Progress progress;
    Autosave progress_autosave;
    bool speaks_utf8;
    bool wants_no_colour; /* by NO_COLOR */
    TerminalFacts terminal;
    Rng seeds;
    time_t (*read_calendar)(time_t *); /* as time() */
    Sound sound;
    Lobby lobby;

    ScreenStack screens;
    double now;
    bool too_small;

    Error notice; /* shown over every screen until a key dismisses it */
    double notice_time;
    bool wants_redraw;    /* for a change that no key or tick has made */
    Error exit_message;   /* to print once the terminal has been given back */
    char share_line[112]; /* likewise: a result to paste to a friend */
    bool share_line_is_ranked;
};

/* Takes the directories over. The app must not move. */
void app_init(App *app, const Options *options, const Policy *policy, Directories directories,
              bool speaks_utf8);
/* Applies the stored settings, wherever the command line has not chosen. */
void app_load_settings(App *app);
/* Closes any screens that are still open. */
void app_free(App *app);

/* Returns the new screen, zeroed. */
void *app_open_screen(App *app, const ScreenType *type);

bool app_shows_effects(const App *app);
/* For a new run from level 1, with no pack yet. */
GameSetup app_new_setup(App *app);
void app_change_setting(App *app, Setting setting, int value);
/* A control that had the key gets this one's old key, so that none is left without. */
void app_bind_key(App *app, Control control, wchar_t key);

/* Adds what is stored, which another terminal may have added to. */
void app_load_progress(App *app);
/* Has the progress saved in the background, once it has changed. */
void app_store_progress(App *app);
/* Saves it at once, for the end of the program. */
void app_finish_progress(App *app);

/* Tells the player about a file that could not be read or saved, now and again at exit. */
void app_warn(App *app, const Error *error);
/* Tells the player now only. */
void app_notify(App *app, const Error *error);
/* For ScreenType.tend: tells the player of a failure. */
double app_tend_autosave(App *app, Autosave *autosave);

#endif
