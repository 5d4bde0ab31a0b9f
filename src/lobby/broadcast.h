/* Writes a stream. That costs the same however many read it, and next to nothing when nobody does:
 * moves then go out once a second. */
#ifndef LOBBY_BROADCAST_H
#define LOBBY_BROADCAST_H

#include "lobby/stream.h"

/* {0} is closed, and takes moves without sending them. */
typedef struct {
    StreamId stream;
    Post post;
    Post ticket; /* see lobby/queue.h */
    int watchers;
    int move_count, unsent_count;
    Move unsent[TICKS_PER_SECOND];
} Broadcast;

Broadcast broadcast_open(Lobby *lobby, const Player *player);
void broadcast_close(Broadcast *broadcast);

/* Ends the head. The texts are the snapshot's, and may be empty. */
void broadcast_begin(Broadcast *broadcast, const Lineup *lineup, const char *level,
                     const char *state);
void broadcast_add(Broadcast *broadcast, Move move);
/* Returns whether all moves so far have been sent. */
bool broadcast_flush(Broadcast *broadcast);

#endif
