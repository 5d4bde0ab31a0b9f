/* How a level has been played, and the stars and bonuses that this earns. */
#ifndef GAMES_BREAKOUT_TALLY_H
#define GAMES_BREAKOUT_TALLY_H

#include "core/game.h"

typedef struct {
    int par_seconds;
    int64_t score_before;
    int ticks; /* with a ball in play */
    int best_combo, lives_lost;
    int broken, taken_by_lightning; /* bricks */
} Tally;

typedef struct {
    int combo, no_miss, time;
} Bonuses;

/* Whole ones, as they are shown. */
static inline int tally_seconds(const Tally *tally)
{
    return tally->ticks / TICKS_PER_SECOND;
}

/* These are for a level that has been cleared. */
unsigned tally_stars(const Tally *tally);
Bonuses tally_bonuses(const Tally *tally);

#endif
