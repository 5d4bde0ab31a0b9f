/* A game that another process plays alone, rebuilt from its stream. */
#ifndef TOGETHER_REPLAY_H
#define TOGETHER_REPLAY_H

#include "levels/pack.h"
#include "lobby/feed.h"
#include "play/match.h"

/* It must not move. */
typedef struct {
    Feed feed;
    Pack pack; /* every level is empty but the one in play */
    Match match;
} Replay;

/* It takes the feed over, and is to be freed whether or not the snapshot was sound. */
bool replay_start(Replay *replay, const Feed *feed);
void replay_free(Replay *replay);

/* Plays the moves that have come, and returns how many. A stream that has gone astray is closed. */
int replay_follow(Replay *replay, bool with_effects);

#endif
