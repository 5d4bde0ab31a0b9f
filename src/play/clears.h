/* Enters a run's cleared levels in the player's progress. */
#ifndef PLAY_CLEARS_H
#define PLAY_CLEARS_H

#include "ui/app.h"

/* A clear counts once the player is known to have seen it, as a rewind may undo it. {0} is none. */
typedef struct {
    int level;
    Result result;
    double time;
} PendingClear;

/* After each step of a game that a person plays in earnest. */
void clears_follow(PendingClear *clear, App *app, const Pack *pack, const GameStatus *status);
/* It counts now, seen or not. */
void clears_settle(PendingClear *clear, App *app, const Pack *pack);

#endif
