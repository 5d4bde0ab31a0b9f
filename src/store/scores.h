/* High scores: one file, with a table for each game, pack and mode. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include <stdint.h>

#include "store/record.h"

enum {
    SCORES_PER_TABLE = 100,
    SCORE_NAME_COLUMNS = 12,
    SCORE_NAME_BYTES = 4 * SCORE_NAME_COLUMNS + 1,
};
/* Far past any run, and far from overflowing when play goes on from it. */
#define SCORE_MAX INT64_C(999999999999999)

typedef struct {
    const char *game;
    const char *pack; /* its source, or "-" */
    const char *mode; /* such as "normal" or "hard pure", or "-" */
} ScoreTable;

typedef struct {
    ScoreTable table;
    int64_t points;
    int level; /* reached, from 1; 0 in a game without levels */
    const char *name;
    const char *date; /* YYYY-MM-DD */
    int rank;         /* in its table, from 1; the list works it out */
} Score;

/* Table by table, best first. Start from {0}. */
typedef struct {
    Score *list;
    int count;
    char *text; /* what the list's strings point into */
} Scores;

extern const RecordFormat SCORES_FORMAT;

/* On failure the list is empty. */
bool scores_load(const char *directory, Scores *scores, Error *error);
bool scores_add(const char *directory, const Score *score, Error *error);
void scores_free(Scores *scores);

/* The index of a table's best score, or of where it would go; and how many scores it has. */
int scores_find_table(const Scores *scores, const ScoreTable *table, int *length);
/* The place, from 1, that so many points would take. */
int scores_rank(const Scores *scores, const ScoreTable *table, int64_t points);

#endif
