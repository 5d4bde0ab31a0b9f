/* An endless game of three balls, which pass through the blocks that they destroy. */
#ifndef GAMES_JUGGLE_JUGGLE_H
#define GAMES_JUGGLE_JUGGLE_H

#include "core/game.h"
#include "core/paddle.h"
#include "levels/grid.h"

enum { JUGGLE_BALLS = 3, JUGGLE_COLUMNS = 8, JUGGLE_ROWS = 5 };

typedef struct {
    Paddle paddle;
    Ball balls[JUGGLE_BALLS];
    Grid grid;
    int64_t score;
} Juggle;

extern const Game JUGGLE;

#endif
