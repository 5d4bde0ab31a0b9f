/* A bird collects berries. There is no way to lose. */
#ifndef GAMES_FLAPPY_FLAPPY_H
#define GAMES_FLAPPY_FLAPPY_H

#include "core/game.h"
#include "core/rng.h"
#include "games/bird/bird.h"

enum { FLAPPY_BERRIES_MAX = 4, FLAPPY_SPEED = 64 };

typedef struct {
    Rng rng;
    uint32_t tick;
    Bird bird;
    int berry_count;
    Vec berries[FLAPPY_BERRIES_MAX]; /* top left corners, oldest first */
    int64_t score;
    uint32_t idle_ticks;
    /* The bird's, as of a moment ago: a number that changes every tick is a blur. */
    double reported_y;
} Flappy;

extern const Game FLAPPY;

#endif
