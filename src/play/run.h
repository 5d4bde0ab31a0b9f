/* One go at a game, through its whole life:
 *
 *   begun -> under way -> ended -> scored
 *
 * It is claimed from the start, so no other process touches it. While under way it is saved at
 * every serve, pause, level and lost life, and when it is left. Its file goes only once it is
 * scored. So whenever the program dies, the run is either saved or scored, and never both.
 *
 * A daily run cannot be continued, or killing the program would take back a miss. Leaving scores
 * it, and it is saved as one that has ended, so that the next start scores it after a crash. */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "play/challenge.h"
#include "play/clears.h"
#include "play/rewind.h"
#include "play/saved_runs.h"
#include "play/solo_broadcast.h"

typedef enum { RUN_BEGUN, RUN_UNDER_WAY, RUN_ENDED, RUN_SCORED } RunStage;

typedef struct {
    App *app;
    const Pack *pack; /* NULL in a game without levels */
    Match match;
    RunStage stage;
    bool is_kept;         /* a person plays it in earnest, and there is somewhere to store it */
    bool is_file_current; /* nothing has happened since run_save() */
    int first_level;      /* where a restart begins */
    SavedRun record;      /* all but what the match knows */
    PendingClear clear;
    Challenge challenge; /* of a daily game */
    Claim claim;
    Autosave autosave;
    SoloBroadcast solo;
    int64_t best; /* in its table */
    int rank;     /* once scored; 0 for none */
} Run;

/* The run is zeroed or closed, and must not move. The pack outlives it. */
void run_begin(Run *run, App *app, const GameEntry *entry, const Pack *pack, int level,
               bool is_test);
/* Turns a run that has only begun into a saved one of the same game. On failure it is unchanged. */
bool run_resume(Run *run, const char *name, Error *error);

void run_step(Run *run, const Command *command);
/* As ScreenType.tend. */
double run_tend(Run *run, bool is_moving);
/* Takes back the steps that the player did not see. */
void run_rewind(Run *run, const Rewind *rewind);
/* Saves it in the background, if it is one that is saved. */
void run_checkpoint(Run *run);

/* Whether it is a person's game in progress, with a score to keep; and whether leaving saves it. */
bool run_is_at_stake(const Run *run);
bool run_is_saved_on_leaving(const Run *run);

/* After a failure these leave the run as it is, to be tried again. Saving does nothing to a run
 * that is not saved on leaving. */
bool run_save(Run *run, Error *error);
bool run_end(Run *run, Error *error);
/* Puts the player's present name to a score that has been entered. */
bool run_rename_score(Run *run, Error *error);

/* Saves the run if it can go on, or else scores it; then frees it. A failure is reported. */
void run_close(Run *run);

/* Why it is unranked, as a sentence; empty if it is ranked, or its game has no scores. */
const char *run_ranking_note(const Run *run);

#endif
