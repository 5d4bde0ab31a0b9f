/* The text of a level or a pack's head as a list of lines, each with the comments above it. */
#ifndef LEVELS_LVL_OUTLINE_H
#define LEVELS_LVL_OUTLINE_H

#include <stdint.h>

#include "levels/lvl_line.h"

typedef struct {
    LineKind kind;
    LineKind group;          /* lines of one group say one thing together, and change together */
    int rank;                /* sorts a creature's lines into the standard order */
    const char *above;       /* its comments and blank lines, up to `start` */
    const char *start, *end; /* with the line end; empty for a line's second and later rows */
    const char *value;
    uint64_t fingerprint; /* of the value */
} OutlineLine;

/* It points into the text, which must outlive it. */
typedef struct {
    OutlineLine *lines;
    int count;
    const char *tail; /* the comments and blank lines after the last */
    char *values;
} Outline;

Outline outline_new(const char *text);
void outline_free(Outline *outline);
/* Copies of a group's lines, in the standard order, for the caller to free. */
OutlineLine *outline_group(const Outline *outline, LineKind group, int *count);
/* Pairs old lines with new, in order, so that as many as can be are alike. Gives each old line the
 * index of its partner, or -1. The caller frees the result. */
int *outline_pair(const OutlineLine *old, int old_count, const OutlineLine *new, int new_count);

#endif
