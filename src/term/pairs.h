/* Gives each pair of colours on the screen a number, which is all that curses keeps of it.
 *
 * A number is used again only when no cell shows it, or curses would take a changed cell for an
 * unchanged one. So the table grows with the screen, and not with time. This file has no I/O. */
#ifndef TERM_PAIRS_H
#define TERM_PAIRS_H

#include <stdbool.h>
#include <stdint.h>

/* As in a Cell. */
typedef struct {
    uint32_t text, ground;
} Colours;

typedef struct {
    Colours colours;
    int uses; /* cells that show it, or did at the last pairs_settle() */
    int next; /* in its bucket; 0 ends the list */
} Pair;

typedef struct {
    Pair *pairs; /* by number; 0 is the caller's, and is never given out */
    int *buckets;
    int capacity, capacity_max; /* of both */
    int in_use;
    int hand;   /* where the search for an unused number goes on */
    int *shown; /* each cell's number */
    int *replaced, replaced_count, replaced_capacity;
} PairTable;

/* Every cell begins as pair 0. The numbers stay below `pair_count`. */
PairTable pairs_new(int cell_count, int pair_count);
void pairs_free(PairTable *table);

/* The number for those colours, or 0 if every number is in use. `is_new` says whether it meant
 * something else before. It is safe from reuse only once a cell shows it. */
int pairs_find(PairTable *table, Colours colours, bool *is_new);
void pairs_show(PairTable *table, int cell, int pair);
/* The terminal has been brought up to date, so the pairs that were replaced are off its screen. */
void pairs_settle(PairTable *table);

#endif
