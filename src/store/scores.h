/* High scores: one file, with a table for each game, pack and mode.
 *
 * Each score names its pack's source and identity. Copies of a pack share a table because they
 * share an identity, and when a pack is edited, the scores made from that source follow it. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "base/error.h"
#include "store/directories.h"
#include "store/score.h"

enum { SCORES_PER_TABLE = 100 };

/* Table by table, best first. All the scores of a table show one source. */
typedef struct {
    Score *list;
    int count;
} Scores;

/* These are false if the file, or a line of it, could not be used; the rest is listed all the same.
 * With no table, all scores are loaded. */
bool scores_load(const Directories *directories, const ScoreTable *table, Scores *scores,
                 Error *error);
/* One score to stand for each table. Its line number is that of the table's latest. */
bool scores_load_tables(const Directories *directories, Scores *scores, Error *error);
void scores_free(Scores *scores);

/* Adds a score, or replaces the one from the same run. Lines that are not scores are kept. The rank
 * is 0 for a score too low for a full table. */
bool scores_enter(const Directories *directories, const Score *score, int *rank, Error *error);

typedef bool TableTest(const ScoreTable *table, const void *context);
/* Deletes the tables that pass the test. Every other line stays as it is. */
bool scores_drop_tables(const Directories *directories, TableTest *is_dropped, const void *context,
                        Error *error);

#endif
