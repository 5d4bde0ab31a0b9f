/* Lays out the obstacles and items. It knows nothing of the bird, so a seed is a course. */
#ifndef GAMES_RUSH_COURSE_H
#define GAMES_RUSH_COURSE_H

#include "core/rng.h"
#include "games/rush/obstacle.h"

enum { COURSE_OBSTACLES = 4 };

/* The stretch that is on the screen or about to be. */
typedef struct {
    Rng rng;
    Obstacle obstacles[COURSE_OBSTACLES]; /* from left to right */
    int laid;                             /* since the start */
} Course;

Course course_new(uint64_t seed);
/* Drops an obstacle that has left the screen, and lays another. */
void course_scroll(Course *course, double distance);

#endif
