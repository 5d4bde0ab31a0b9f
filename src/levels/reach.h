/* Which bricks a ball can get to without help from a pickup or an explosion. */
#ifndef LEVELS_REACH_H
#define LEVELS_REACH_H

#include "levels/grid.h"

/* Marks each place that walls seal in, and returns how many breakable bricks are in those. */
int reach_find_sealed(const Grid *grid, bool sealed[GRID_PLACES_MAX]);

#endif
