/* The berry game with stakes: obstacles, three lives and rising speed. */
#ifndef GAMES_RUSH_RUSH_H
#define GAMES_RUSH_RUSH_H

#include "core/game.h"
#include "games/rush/course.h"
#include "games/rush/milestones.h"

enum {
    RUSH_LIVES = 3,
    RUSH_SAFE_TICKS = 2 * TICKS_PER_SECOND,
    RUSH_POWER_UP_TICKS = 12 * TICKS_PER_SECOND,
};

typedef struct {
    Phase phase;
    Bird bird;
    double distance;
    Course course;
    int64_t score;
    int lives;
    int streak;       /* berries in a row */
    int safe_ticks;   /* left of the grace after a hit */
    int shield_ticks; /* left of a shield, which takes one hit */
    int magnet_ticks;
} Rush;

/* A race is one bird's rush, which does not wait for the first flap. */
extern const Game RUSH, RACE;

int rush_multiplier(const Rush *game);
/* The top left corner of an obstacle's item, wherever the magnet has drawn it. */
Vec rush_item_corner(const Rush *game, const Obstacle *obstacle);

#endif
