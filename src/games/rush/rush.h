/* The berry game with stakes: thorny hedges, three lives and rising speed. */
#ifndef GAMES_RUSH_RUSH_H
#define GAMES_RUSH_RUSH_H

#include "core/game.h"
#include "core/rng.h"
#include "games/bird/bird.h"

enum { RUSH_HEDGES = 4, RUSH_LIVES = 3, HEDGE_WIDTH = 28 };

typedef enum { BERRY_NONE, BERRY_RED, BERRY_GOLDEN } BerryKind;

/* A hedge from floor to ceiling with one gap, and the berry that leads up to it. Positions are
 * along the course; subtract Rush.distance for the screen. */
typedef struct {
    double x;
    double gap_top, gap_bottom;
    bool passed;
    BerryKind berry_kind;
    Vec berry; /* top left corner */
} Hedge;

typedef struct {
    Rng rng;
    Phase phase;
    Bird bird;
    double distance;
    Hedge hedges[RUSH_HEDGES]; /* from left to right */
    int hedges_grown;
    int64_t score;
    int lives;
    int streak;     /* berries in a row */
    int safe_ticks; /* left of the grace after a hit */
} Rush;

extern const Game RUSH;

int rush_multiplier(const Rush *game);

#endif
