/* Saved runs. Each has a file of its own, so saving one never costs another. */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "base/directory.h"
#include "core/game.h"
#include "store/directories.h"

/* Whether a run's score goes into the tables, and if not, why. */
typedef enum {
    RANKED,
    UNRANKED_LATE_START,
    UNRANKED_SEED,
    UNRANKED_AUTOPILOT,
    UNRANKED_TEST,
    UNRANKED_NO_STORAGE,
    UNRANKED_PRACTICE,
    RANKING_COUNT
} Ranking;

/* A word or two for each; ends with NULL. */
extern const char *const RANKING_NAMES[RANKING_COUNT + 1];

/* All but the state is what it takes to list the run, or to score it, without the game or its pack.
 */
typedef struct {
    char *name; /* of its file */
    char *game;
    char *source; /* of its pack; the date of a daily game; otherwise empty */
    uint64_t identity;
    Difficulty difficulty;
    bool pure;
    Ranking ranking;
    bool ended; /* only its score is left to enter */
    int level;  /* from 1; 0 in a game without levels */
    int64_t score;
    char *state; /* from game_save() */
} SavedRun;

/* The run is the caller's to free in any case. Its name stays NULL if the file is not there. */
bool runs_load(const Directories *directories, const char *name, SavedRun *run, Error *error);
bool runs_save(const Directories *directories, const SavedRun *run, Error *error);
void runs_free(SavedRun *run);

/* The names of those that are over a limit, when the ones saved last are counted first. The very
 * last is never over. */
Names runs_list_excess(const Directories *directories, int count_max, int64_t bytes_max);

#endif
