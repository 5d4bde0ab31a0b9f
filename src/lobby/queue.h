/* Waiting for rivals. Each who waits posts a ticket, and looks at the others' a few times a second.
 * In order of arrival they fall into groups. The first of a group writes a lineup in its own
 * stream, and each who finds themselves in a lineup copies it. Should two groups claim one player,
 * the other sees a different lineup in that player's stream, and knows that they are not coming. */
#ifndef LOBBY_QUEUE_H
#define LOBBY_QUEUE_H

#include "lobby/broadcast.h"

/* Any other room is a hash, so that what a player types never becomes part of a file's name. */
enum { ROOM_OPEN = 0, QUEUE_SEEN_MAX = 3 * SEATS_MAX };
#define QUEUE_POLL_SECONDS 0.2

typedef struct {
    const char *game;
    uint64_t room;
    int seats_max;
    double gathering_seconds; /* for which a group that is not full waits for one more */
} Venue;

typedef struct {
    StreamId stream;
    Player player;
    double since;
} Waiter;

/* Those who are running, and in nobody's lineup; the longest waiting first. */
typedef struct {
    Waiter list[QUEUE_SEEN_MAX];
    int count;
    int foreign_count; /* who have another version, and are not in the list */
} Waiters;

typedef struct {
    Lobby *lobby;
    Venue venue;
    Broadcast broadcast;
    Waiters waiters; /* at the last poll, this player too */
    double starts;   /* when the group will, unless another comes; HUGE_VAL while alone */
} Queue;

/* Letter case does not matter. The empty word is ROOM_OPEN. */
uint64_t queue_room_named(const char *word);
Waiters queue_look(const Lobby *lobby, const Venue *venue);

/* The queue is zeroed or has been left. */
void queue_join(Queue *queue, Lobby *lobby, const Venue *venue, const Player *player, double now);
void queue_leave(Queue *queue);

static inline bool queue_is_joined(const Queue *queue)
{
    return queue->broadcast.ticket.is_open;
}

/* True once there is a game, whose seed is this one if the lineup is this player's. The caller
 * then takes over the broadcast, and the queue has been left. */
bool queue_poll(Queue *queue, double now, uint64_t seed, Lineup *lineup, Broadcast *broadcast);

#endif
