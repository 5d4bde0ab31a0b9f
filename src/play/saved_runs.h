/* Runs that no process is playing: listing them, and turning those that have ended into scores. */
#ifndef PLAY_SAVED_RUNS_H
#define PLAY_SAVED_RUNS_H

#include "store/claim.h"
#include "store/runs.h"
#include "store/score.h"
#include "ui/app.h"

/* Newest first. */
typedef struct {
    SavedRun *list;
    int count;
} SavedRuns;

/* Those that can be continued. On the way it scores any that ended just before a crash, and reports
 * files that cannot be read. */
SavedRuns saved_runs_list(App *app);
/* The newest of the same game and pack, for the caller to free; its name is NULL if there is none.
 */
SavedRun saved_runs_find_like(App *app, const SavedRun *model);
void saved_runs_free(SavedRuns *runs);

/* Claims a run and reads it as it is now, which may not be as it was listed. On failure there is
 * nothing to free. */
bool saved_runs_claim(const App *app, const char *name, Claim *claim, SavedRun *run, Error *error);
/* Ends a claimed run for good. `rank` is 0 if it takes none. It is safe to do again after a failure
 * or a crash at any point, and never enters the score twice. */
bool saved_runs_end(App *app, const SavedRun *run, int *rank, Error *error);
/* Enters the score under the player's present name, or changes its name to that. */
bool saved_runs_enter_score(App *app, const SavedRun *run, int *rank, Error *error);
/* Ends the runs that a regular has no room for, the longest unplayed first. */
void saved_runs_trim(App *app);

ScoreTable saved_runs_table(const SavedRun *run);
/* Such as "level 3, 2710 points". */
void saved_runs_describe(const SavedRun *run, char *text, size_t size);

#endif
