/* Pickups in play: dropping, falling, being caught, and the laser. */
#ifndef GAMES_BREAKOUT_POWERS_H
#define GAMES_BREAKOUT_POWERS_H

#include "games/breakout/breakout.h"

/* A brick has broken at `centre`. `placed` is the pickup that the level put in it, if any. */
void powers_drop(Breakout *game, Pickup placed, Vec centre);
void powers_grant(Breakout *game, Pickup pickup);
void powers_step(Breakout *game, Events *events);
/* Ends every power and removes whatever is falling or flying. */
void powers_clear(Breakout *game);

#endif
