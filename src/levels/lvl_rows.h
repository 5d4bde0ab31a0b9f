/* Reads the lines of a .lvl file that make a level's grid. */
#ifndef LEVELS_LVL_ROWS_H
#define LEVELS_LVL_ROWS_H

#include "base/error.h"
#include "levels/grid.h"

typedef struct {
    Grid grid; /* as wide as can be, until lvl_rows_finish() */
    int column, row;
    int columns;        /* in the longest row so far */
    bool is_size_known; /* after a mistake about sizes, what does not fit is no further mistake */
} LvlRows;

void lvl_rows_begin(LvlRows *rows);
/* These step *text along, as those in lvl_tokens.h do. */
bool lvl_rows_read_field(LvlRows *rows, const char **text, Error *error);
bool lvl_rows_read_layout(LvlRows *rows, const char **text, Error *error);
bool lvl_rows_read_bricks(LvlRows *rows, const char **text, Error *error);
/* Cuts the grid down to what was read, but to no less than `side_min` each way. */
void lvl_rows_finish(LvlRows *rows, int side_min);

/* Whether a row of bricks reads like a comment in another language, as "#bottom row" does. */
bool lvl_rows_look_like_words(const char *text);

#endif
