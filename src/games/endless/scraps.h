/* What is left of a figure falls apart, so that no game is lost to a few stray bricks. */
#ifndef GAMES_ENDLESS_SCRAPS_H
#define GAMES_ENDLESS_SCRAPS_H

#include "games/breakout/breakout.h"

enum { SCRAP_BRICKS_MAX = 3 };

/* Smashes each group of so few bricks that touches neither another brick nor the top row. */
void scraps_smash(Breakout *court, const Events *events);

#endif
