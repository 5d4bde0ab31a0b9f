/* What all screens share, and their connection to the loop. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/screen.h"
#include "core/game.h"
#include "core/rng.h"
#include "packs/catalog.h"
#include "store/places.h"
#include "store/settings.h"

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
} Wishes;

struct App {
    Wishes wishes;
    Places places;
    Shelves shelves;
    Settings settings;
    bool speaks_utf8;
    TerminalFacts terminal;
    Rng seeds;

    Screen *top;
    double now;
    bool too_small;
    Problem notice; /* shown over every screen until a key dismisses it */
    double notice_time;
    Problem parting; /* to print once the terminal has been given back */
};

void app_init(App *app, const Wishes *wishes, bool speaks_utf8);
/* Applies the stored settings, wherever the command line has not chosen. */
void app_load_settings(App *app);
/* Shows the screens that have been opened, until the last one closes. */
LoopEnd app_run(App *app, Problem *problem);
void app_free(App *app);

bool app_shows_effects(const App *app);
/* For a new run from level 1, with no pack yet. */
GameSetup app_new_setup(App *app);
/* Tells the player about a file that could not be read or saved, now and again at exit. */
void app_warn(App *app, const Problem *problem);
/* Tells the player now only. */
void app_notify(App *app, const Problem *problem);

#endif
