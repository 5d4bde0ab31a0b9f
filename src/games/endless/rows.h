/* The rows of an endless wall. Each follows from the seed and its number alone, so nothing that a
 * player does can change what comes. */
#ifndef GAMES_ENDLESS_ROWS_H
#define GAMES_ENDLESS_ROWS_H

#include "levels/brick.h"

enum {
    ROW_COLUMNS = 16,
    ROWS_PER_FIGURE = 6, /* the last is empty, to set it off from the next */
    ROWS_PER_WAVE = 2 * ROWS_PER_FIGURE,
};

typedef struct {
    Brick bricks[ROW_COLUMNS];
} Row;

/* `number` counts from 0. Every brick in a row can be broken, and none hides. */
Row rows_make(uint64_t seed, int number);

#endif
