/* Which bricks a ball can get to without help from a pickup or an explosion. */
#ifndef GAMES_REACH_H
#define GAMES_REACH_H

#include "games/grid.h"

/* Marks each breakable brick that walls seal in, and returns how many there are. */
int reach_find_sealed(const Grid *grid, bool sealed[GRID_PLACES_MAX]);

#endif
