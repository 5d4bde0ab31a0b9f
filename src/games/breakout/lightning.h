/* Help for a stalled level: lightning marks a brick and then destroys it, for no points. It needs
 * no path to the brick, so even one that is sealed in cannot hold a level up. */
#ifndef GAMES_BREAKOUT_LIGHTNING_H
#define GAMES_BREAKOUT_LIGHTNING_H

#include "games/breakout/breakout.h"

/* A player whose paddle has stood still for so many returns is idle, and gets no lightning. */
enum { IDLE_RETURNS = 2 };

/* The player has served or broken a brick, so the wait starts again. */
void lightning_postpone(Breakout *game);
void lightning_step(Breakout *game, const Events *events);

#endif
