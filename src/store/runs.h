/* Saved breakout runs. Each has a file of its own, so saving one never costs another. */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "games/breakout/breakout.h"
#include "store/record.h"

typedef struct {
    char *name;   /* of its file */
    char *source; /* of its pack */
    Difficulty difficulty;
    bool pure;
    bool ranked; /* its score counts for the tables */
    BreakoutProgress progress;
} SavedRun;

/* Newest first. The list owns its runs' strings and bricks. */
typedef struct {
    SavedRun *list;
    int count;
} SavedRuns;

extern const RecordFormat RUN_FORMAT;

/* False if some file could not be read; the others are listed all the same. */
bool runs_load(const char *directory, SavedRuns *runs, Error *error);
bool runs_save(const char *directory, const SavedRun *run, Error *error);
void runs_free_one(SavedRun *run);
void runs_free(SavedRuns *runs);

#endif
