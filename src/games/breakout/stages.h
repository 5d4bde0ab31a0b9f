/* The course of a run: serve, rally, lost balls, cleared levels and the end. */
#ifndef GAMES_BREAKOUT_STAGES_H
#define GAMES_BREAKOUT_STAGES_H

#include "games/breakout/breakout.h"

void stages_start(void *state, const GameSetup *setup);
void stages_step(void *state, const Command *command, const Events *events);
/* Puts those bricks up, with the ball on the paddle. */
void stages_set_court(Breakout *game, const Grid *grid);

/* The same, with all else that a level has. */
void stages_set_level(Breakout *game, const Level *level);

#endif
