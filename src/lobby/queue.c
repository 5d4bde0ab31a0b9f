#include "lobby/queue.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "lobby/feed.h"

/* A ticket or lineup that is older belongs to a process that has stalled. */
static const double FRESH_SECONDS = 2;
enum { TICKETS_OPENED_MAX = 256 };

uint64_t queue_room_named(const char *word)
{
    return *word ? text_hash_of_letters(word) : ROOM_OPEN;
}

/* Returns its length. */
static int write_prefix(const Venue *venue, char name[POST_NAME_BYTES])
{
    return snprintf(name, POST_NAME_BYTES, "wait-%s-%016" PRIx64 "-", venue->game, venue->room);
}

static bool has_seat(const Lineup *lineup, StreamId stream)
{
    for (int i = 0; i < lineup->seat_count; i++)
        if (lineup->streams[i] == stream)
            return true;
    return false;
}

static void strike_off(Waiters *waiters, const Lineup *lineup)
{
    int kept = 0;
    for (int i = 0; i < waiters->count; i++)
        if (!has_seat(lineup, waiters->list[i].stream))
            waiters->list[kept++] = waiters->list[i];
    waiters->count = kept;
}

/* Also finds a lineup that has a seat for `own`. Otherwise the invitation is left alone. */
static Waiters survey(const Lobby *lobby, const Venue *venue, StreamId own, Lineup *invitation)
{
    char prefix[POST_NAME_BYTES];
    const int length = write_prefix(venue, prefix);
    Names names = lobby_list(lobby, prefix);
    Waiters waiters = {0};
    /* A lineup is written by the first in it, so from the back all its players come before it. */
    for (int i = min_int(names.count, TICKETS_OPENED_MAX) - 1; i >= 0; i--) {
        const StreamId stream = lobby_stream_in(names.list[i]);
        const bool is_fresh = post_age(lobby_directory(lobby), names.list[i]) < FRESH_SECONDS;
        const Head head = is_fresh ? feed_peek(lobby, stream) : (Head){.state = HEAD_MISSING};
        if (head.state == HEAD_FOREIGN) {
            waiters.foreign_count++;
        } else if (head.state == HEAD_COMPLETE) {
            strike_off(&waiters, &head.lineup);
            if (has_seat(&head.lineup, own))
                *invitation = head.lineup;
        } else if (head.state == HEAD_WAITING) {
            waiters.count = min_int(waiters.count + 1, QUEUE_SEEN_MAX);
            memmove(waiters.list + 1, waiters.list, (size_t)(waiters.count - 1) * sizeof(Waiter));
            const uint64_t microseconds = strtoull(names.list[i] + length, NULL, 16);
            waiters.list[0] = (Waiter){
                .stream = stream, .player = head.player, .since = (double)microseconds / 1e6};
        }
    }
    directory_free_names(&names);
    return waiters;
}

Waiters queue_look(const Lobby *lobby, const Venue *venue)
{
    Lineup unused;
    return survey(lobby, venue, NO_STREAM, &unused);
}

void queue_join(Queue *queue, Lobby *lobby, const Venue *venue, const Player *player, double now)
{
    *queue = (Queue){.lobby = lobby,
                     .venue = *venue,
                     .broadcast = broadcast_open(lobby, player),
                     .starts = HUGE_VAL};
    char name[POST_NAME_BYTES];
    const int length = write_prefix(venue, name);
    snprintf(name + length, sizeof name - (size_t)length, "%016" PRIx64 "-%016" PRIx64,
             (uint64_t)(now * 1e6), queue->broadcast.stream);
    if (queue->broadcast.post.is_open)
        queue->broadcast.ticket = post_create(lobby_directory(lobby), name, "\n");
}

void queue_leave(Queue *queue)
{
    broadcast_close(&queue->broadcast);
    queue->waiters = (Waiters){0};
}

static double start_of(const Queue *queue, const Waiter *group, int count, double now)
{
    const double last_came = group[count - 1].since;
    const bool is_believable = last_came < now + FRESH_SECONDS;
    return count < queue->venue.seats_max && is_believable
               ? last_came + queue->venue.gathering_seconds
               : now;
}

/* Works out when this player's group starts. If that is now and they are its first, it has seats.
 */
static Lineup line_up(Queue *queue, double now, uint64_t seed)
{
    const Waiters *const waiters = &queue->waiters;
    int own = 0;
    while (own < waiters->count && waiters->list[own].stream != queue->broadcast.stream)
        own++;
    const int first = own - own % queue->venue.seats_max;
    const int count =
        own < waiters->count ? min_int(waiters->count - first, queue->venue.seats_max) : 0;
    queue->starts = count < 2 ? HUGE_VAL : start_of(queue, &waiters->list[first], count, now);

    Lineup lineup = {.setup.seed = seed, .began = now};
    snprintf(lineup.game, sizeof lineup.game, "%s", queue->venue.game);
    for (; own == first && queue->starts <= now && lineup.seat_count < count; lineup.seat_count++) {
        lineup.streams[lineup.seat_count] = waiters->list[first + lineup.seat_count].stream;
        lineup.players[lineup.seat_count] = waiters->list[first + lineup.seat_count].player;
    }
    return lineup;
}

static bool is_acceptable(const Lineup *lineup, const Venue *venue, double now)
{
    return lineup->seat_count >= 2 && lineup->seat_count <= venue->seats_max &&
           strcmp(lineup->game, venue->game) == 0 && lineup->began > 0 &&
           fabs(now - lineup->began) < FRESH_SECONDS;
}

bool queue_poll(Queue *queue, double now, uint64_t seed, Lineup *lineup, Broadcast *broadcast)
{
    if (!queue_is_joined(queue))
        return false;
    post_touch(&queue->broadcast.ticket);
    *lineup = (Lineup){0};
    queue->waiters = survey(queue->lobby, &queue->venue, queue->broadcast.stream, lineup);
    if (is_acceptable(lineup, &queue->venue, now))
        post_close(&queue->broadcast.ticket);
    else
        *lineup = line_up(queue, now, seed);
    if (lineup->seat_count == 0)
        return false;

    *broadcast = queue->broadcast;
    queue->broadcast = (Broadcast){0};
    broadcast_begin(broadcast, lineup, "", "");
    return true;
}
