/* What a game's post holds, in this order:
 *
 *   the player     text, ended by a NUL; while they wait for a rival, that is all
 *   the lineup     likewise
 *   a snapshot     two texts whose sizes the lineup gives; only in a game played alone
 *   moves          one for each tick
 *
 * Games are deterministic, so whoever replays that has the same game. It is live data between equal
 * versions and is never stored. A reader trusts none of it. */
#ifndef LOBBY_STREAM_H
#define LOBBY_STREAM_H

#include "core/game.h"
#include "lobby/lobby.h"

/* Of tests/data/fingerprints, so that builds whose rules differ never meet. A test keeps it so. */
#define STREAM_RULES_HASH "6e6005848f0c23dc"

enum {
    SEATS_MAX = 8,
    SEAT_NAME_BYTES = 112,
    STREAM_HEAD_BYTES_MAX = 4096, /* the player and the lineup */
    SNAPSHOT_BYTES_MAX = 1 << 19, /* each of its texts */
    STREAM_LEVELS_MAX = 10000,
};

typedef struct {
    char name[SEAT_NAME_BYTES];
    bool is_autopilot;
} Player;

/* It is the same in the streams of all who play one game. */
typedef struct {
    char game[16];
    GameSetup setup; /* without a pack */
    int seat_count;
    StreamId streams[SEATS_MAX];
    Player players[SEATS_MAX];
    /* A game between processes runs on the machine's clock from this moment, and cannot pause.
     * Otherwise it is 0. */
    double began;
    int level_count;
    int level_bytes, state_bytes;
} Lineup;

typedef enum {
    HEAD_MISSING,  /* or not yet written */
    HEAD_FOREIGN,  /* of another version, or nonsense */
    HEAD_WAITING,  /* the player is known */
    HEAD_COMPLETE, /* and the lineup too */
} HeadState;

typedef struct {
    HeadState state;
    Player player;
    Lineup lineup;
    size_t bytes;
} Head;

/* Every value of every byte means something that a game can take. */
typedef struct {
    uint8_t steps, flags, lag_ticks, rows_received;
    uint8_t pointer[2];
    uint8_t check; /* of the game before this move, to notice a replay that has gone astray */
} Move;

/* These return text for the caller to free. */
char *stream_write_player(const Player *player);
char *stream_write_lineup(const Lineup *lineup);
/* From as much of a stream's start as there is. */
Head stream_read_head(const char *bytes, size_t size);

/* A move rounds the pointer, so the player's own game must take stream_command() of it too. */
Move stream_move(const Command *command, bool begins_round, const GameStatus *status);
Command stream_command(Move move);
bool stream_begins_round(Move move);
bool stream_is_in_step(Move move, const GameStatus *status);

#endif
