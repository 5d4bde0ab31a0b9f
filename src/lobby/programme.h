/* The games that are going on in a lobby. */
#ifndef LOBBY_PROGRAMME_H
#define LOBBY_PROGRAMME_H

#include "lobby/stream.h"

enum { PROGRAMME_MAX = 200 };

typedef struct {
    StreamId stream; /* of one of its players */
    Lineup lineup;
} Fixture;

typedef struct {
    Fixture *list;
    int count;
    int foreign_count; /* of players with another version */
} Programme;

/* Each game once, but none of this process's own. With a name, only those that such a player is in.
 */
Programme programme_read(const Lobby *lobby, const char *name);
void programme_free(Programme *programme);

/* The newest game that the writer of a stream has begun since; or NO_STREAM. */
StreamId programme_sequel(const Lobby *lobby, StreamId stream);

#endif
