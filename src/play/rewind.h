/* Keeps a moment of a game that the player is known to have seen. A stall is noticed only some time
 * after it began, and what was played in between must not count. */
#ifndef PLAY_REWIND_H
#define PLAY_REWIND_H

#include "play/match.h"

typedef struct {
    void *seen;       /* a copy of the game's state */
    void *pending;    /* a later one, which takes its place once it has been seen too */
    bool is_pending;  /* or else that is spare */
    double copy_time; /* of the later of the two */
    GameStatus copy_status;
} Rewind;

/* Takes the present state as seen. The rewind is zeroed, or an earlier one that this replaces. */
void rewind_start(Rewind *rewind, const Match *match, double now);
void rewind_free(Rewind *rewind);

/* After each step. `unseen_seconds` is as in TerminalFacts. */
void rewind_follow(Rewind *rewind, const Match *match, double now, double unseen_seconds);
void rewind_apply(const Rewind *rewind, Match *match);

#endif
