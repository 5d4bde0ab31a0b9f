/* Reads another's stream, as far as it has been written. */
#ifndef LOBBY_FEED_H
#define LOBBY_FEED_H

#include <sys/types.h>

#include "lobby/stream.h"

enum {
    FEED_MOVES_MAX = 2048,     /* to replay in one tick, so that catching up holds up no frame */
    FEED_SHOWN_MOVES_MAX = 20, /* more at once are old, and have no effects or sound */
};

/* {0} has ended. */
typedef struct {
    bool is_open;
    bool has_writer; /* as last seen; without one, what has been read is all that there is */
    int fd;
    off_t offset; /* of the next move */
    Head head;
} Feed;

/* It reads the head too. */
Feed feed_open(const Lobby *lobby, StreamId stream);
void feed_close(Feed *feed);
/* Only the head, and only of a stream that has a writer. */
Head feed_peek(const Lobby *lobby, StreamId stream);

/* Has the writer count this reader as a watcher. */
void feed_watch(const Feed *feed, Lobby *lobby);
/* False if it is not all there. Otherwise the caller frees both texts. */
bool feed_read_snapshot(const Feed *feed, char **level, char **state);
/* Returns how many it read. It first reads the head again, if that was not complete. */
int feed_read_moves(Feed *feed, Move *moves, int count_max);

#endif
