/* Moves the sliding rows and the creatures, which push along any ball that is in their way. */
#ifndef GAMES_BREAKOUT_MOVEMENT_H
#define GAMES_BREAKOUT_MOVEMENT_H

#include "games/breakout/breakout.h"

/* Puts them where the level's clock and their paths say, without minding the balls. */
void movement_place(Breakout *game);
void movement_step(Breakout *game);

#endif
