/* Breakout's balls: their speed, and what each thing that they meet does to them. */
#ifndef GAMES_BREAKOUT_BALLS_H
#define GAMES_BREAKOUT_BALLS_H

#include "games/breakout/breakout.h"

/* One ball on the paddle, at the starting speed. */
void balls_reset(Breakout *game);
/* Moves every ball by a tick, and forgets those that leave the field. */
void balls_step(Breakout *game, bool serve, const Events *events);
void balls_split(Breakout *game);
/* Brings every ball to the speed that the rally and the pickups call for. */
void balls_match_speed(Breakout *game);

#endif
