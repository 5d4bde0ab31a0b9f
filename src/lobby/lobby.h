/* The directory in which processes meet. It holds three kinds of post:
 *
 *   here-PROCESS                     for as long as a process runs
 *   game-STREAM                      a player, their game and their moves (lobby/stream.h)
 *   wait-GAME-ROOM-SINCE-STREAM      a ticket: that player wants a rival (lobby/queue.h)
 *
 * What one process reads from another names a post only by such numbers. */
#ifndef LOBBY_LOBBY_H
#define LOBBY_LOBBY_H

#include "base/directory.h"
#include "core/rng.h"
#include "lobby/post.h"

/* A process's own random number, followed by a count of its streams. */
typedef uint64_t StreamId;
enum { NO_STREAM = 0, STREAM_COUNT_BITS = 24 };

/* {0} is closed: nobody is in it, and nothing can be posted. */
typedef struct {
    Post presence;
    StreamId last_stream;
    Rng luck;
    bool is_shared; /* with visitors or other accounts */
    Error trouble;  /* why it is closed */
} Lobby;

/* Both use `lobby` below that directory. A private one is for this account alone, and a shared one
 * for whoever may use the directory above it. */
void lobby_open_private(Lobby *lobby, const char *parent, uint64_t seed);
void lobby_open_shared(Lobby *lobby, const char *parent, uint64_t seed);
void lobby_close(Lobby *lobby);

static inline bool lobby_is_open(const Lobby *lobby)
{
    return lobby->presence.is_open;
}

static inline int lobby_directory(const Lobby *lobby)
{
    return lobby_is_open(lobby) ? lobby->presence.directory : -1;
}

static inline uint64_t lobby_process_of(StreamId stream)
{
    return stream >> STREAM_COUNT_BITS;
}

/* A look costs more in a crowd, and more are looking, so each looks less often. */
static inline double lobby_seconds_between_looks(int crowd)
{
    return 1 + crowd / 25.0;
}

/* The sorted names that begin so. */
Names lobby_list(const Lobby *lobby, const char *prefix);
/* The number at the end of a game's name or a ticket's; or NO_STREAM. */
StreamId lobby_stream_in(const char *name);
void lobby_name_stream(StreamId stream, char name[POST_NAME_BYTES]);

/* How many processes are here, this one too. On the way it clears what dead ones left. */
int lobby_count(Lobby *lobby);
/* Whether the process that wrote a stream still runs. */
bool lobby_has_writer_of(const Lobby *lobby, StreamId stream);

#endif
