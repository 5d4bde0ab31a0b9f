/* What all screens share, and their connection to the loop. */
#ifndef UI_APP_H
#define UI_APP_H

#include "core/game.h"
#include "core/rng.h"
#include "levels/catalog.h"
#include "store/directories.h"
#include "store/settings.h"
#include "ui/screen.h"

enum { APP_COLUMNS_MIN = 48, APP_ROWS_MIN = 14, NOT_CHOSEN = -1 };

/* What the command line asked for. */
typedef struct {
    int settings[SETTING_COUNT]; /* NOT_CHOSEN where the stored one applies */
    bool has_seed;
    uint64_t seed;
    bool autoplay, pure;
    int frames_per_second;
    const char *kiosk; /* its directory, or NULL */
    double idle_seconds_max;
} Options;

struct App {
    Options options;
    Directories directories;
    PackDirectories pack_directories;
    Settings settings;
    bool speaks_utf8;
    TerminalFacts terminal;
    Rng seeds;

    Screen *top;
    double now;
    bool too_small;
    Error notice; /* shown over every screen until a key dismisses it */
    double notice_time;
    Error exit_message; /* to print once the terminal has been given back */
};

void app_init(App *app, const Options *options, bool speaks_utf8);
/* Applies the stored settings, wherever the command line has not chosen. */
void app_load_settings(App *app);
/* Shows the screens that have been opened, until the last one closes. */
LoopEnd app_run(App *app, Error *error);
void app_free(App *app);

bool app_shows_effects(const App *app);
/* For a new run from level 1, with no pack yet. */
GameSetup app_new_setup(App *app);
/* Tells the player about a file that could not be read or saved, now and again at exit. */
void app_warn(App *app, const Error *error);
/* Tells the player now only. */
void app_notify(App *app, const Error *error);

#endif
