/* What bricks do in play: take damage, score, explode, heal and grow. */
#ifndef GAMES_BREAKOUT_BRICKS_H
#define GAMES_BREAKOUT_BRICKS_H

#include "games/breakout/breakout.h"

typedef enum {
    BLOW_HIT,      /* takes one hit off */
    BLOW_SMASH,    /* destroys it, even a wall */
    BLOW_BLAST,    /* destroys it as if it were explosive */
    BLOW_UNEARNED, /* destroys it for no points */
} Blow;

void bricks_load(Breakout *game, const Grid *grid);
void bricks_strike(Breakout *game, int place, Blow blow, const Events *events);
/* Scores them, and adds one to the combo. */
void bricks_score_hits(Breakout *game, int hits, Box where, const Events *events);
/* Takes away the breakable ones, for no points. */
void bricks_blow_away(Breakout *game, const Events *events);
/* Sets off the explosions and healing that are due. */
void bricks_step(Breakout *game, const Events *events);

/* The y of the underside of the lowest brick. */
double bricks_lowest_edge(const Breakout *game);
/* What a hit's points are multiplied by just now. */
int bricks_multiplier(const Breakout *game);

#endif
