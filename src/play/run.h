/* One go at a game, and what outlasts it: its saved file and its place in the high scores. */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "play/match.h"
#include "store/runs.h"
#include "ui/app.h"

typedef struct {
    App *app;
    Match match;
    Pack pack;
    GameSetup setup; /* as it began */
    bool keeps;      /* a person plays it, not as a test, and there is somewhere to save it */
    bool ranked;     /* its score has yet to go into the tables */
    bool under_way, over;
    char *saved_name;
    int64_t best;
} Run;

/* The player's saved runs, for the caller to free. A file that cannot be read is reported. */
SavedRuns run_list_saved(App *app);

/* Takes over the pack, which is zeroed for a game without levels. */
void run_begin(Run *run, App *app, const GameEntry *entry, Pack pack, GameSetup setup, bool keeps);
/* Begins afresh, with a new seed. A saved file that the old run had stays. */
void run_restart(Run *run, int level);
/* The saved run must be of this run's pack. */
void run_resume(Run *run, const SavedRun *saved);
/* Whether leaving it now would save it. */
bool run_can_be_saved(const Run *run);

/* The run is over for good. Returns the place that its score takes, or 0 for none. */
int run_end(Run *run);
/* Enters the score under the usual name, unless that has been done. */
void run_record(Run *run);
const char *run_usual_name(const App *app);

/* Saves the run if it can go on, or else records it; then frees it. */
void run_close(Run *run);

#endif
