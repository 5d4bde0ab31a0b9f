/* Pickups in play: falling, being caught, and the laser. */
#ifndef GAMES_BREAKOUT_PICKUPS_H
#define GAMES_BREAKOUT_PICKUPS_H

#include "games/breakout/breakout.h"

/* A brick has broken at `centre`. `placed` is the pickup that the level put in it, if any. */
void pickups_release(Breakout *game, Pickup placed, Vec centre);
void pickups_drop(Breakout *game, Pickup pickup, Vec centre);
void pickups_grant(Breakout *game, Pickup pickup);
void pickups_grant_for(Breakout *game, Pickup pickup, int seconds);
void pickups_step(Breakout *game, const Events *events);
/* Ends every active pickup and removes whatever is falling or flying. */
void pickups_clear(Breakout *game);

#endif
