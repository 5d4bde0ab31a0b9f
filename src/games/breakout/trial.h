/* Lets the autopilot play one level with unlimited lives, to see whether and how soon it ends. */
#ifndef GAMES_BREAKOUT_TRIAL_H
#define GAMES_BREAKOUT_TRIAL_H

#include "games/breakout/tally.h"

typedef enum { TRIAL_CLEARED, TRIAL_STUCK, TRIAL_EMPTY } TrialResult;

typedef struct {
    TrialResult result;
    double seconds; /* of game time */
    Tally tally;
    int64_t score;
} Trial;

Trial trial_play(const GameSetup *setup);

#endif
