/* One high score, and its line in the file. */
#ifndef STORE_SCORE_H
#define STORE_SCORE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Stands in a column that does not apply. */
#define SCORE_NONE "-"

typedef struct {
    const char *game;
    const char *pack;  /* its source */
    uint64_t identity; /* of the pack: sources with the same levels share a table */
    const char *mode;  /* such as "normal", "hard pure" or a daily game's date */
} ScoreTable;

typedef struct {
    ScoreTable table;
    int64_t points;
    int level; /* reached, from 1; 0 in a game without levels */
    const char *name;
    const char *date; /* YYYY-MM-DD */
    const char *run;  /* its name, so that entering it again changes it and adds nothing */

    /* In a list that was loaded: */
    int rank; /* in its table, from 1 */
    int line_number;
    char *line; /* what the strings point into */
} Score;

/* The score has its own copy of the line, to be freed, if and only if this succeeds. A line of
 * version 1 has no identity, and its run is NULL. */
bool score_parse(const char *line, Score *score);
void score_print(FILE *out, const Score *score);
/* As strcmp(); 0 for the same table. */
int score_compare_tables(const ScoreTable *a, const ScoreTable *b);

#endif
