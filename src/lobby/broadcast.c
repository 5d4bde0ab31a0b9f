#include "lobby/broadcast.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* By then everybody who was invited through the ticket has seen it. */
enum { TICKET_TICKS = 2 * TICKS_PER_SECOND };
enum { COUNTING_TICKS = TICKS_PER_SECOND / 2 };

Broadcast broadcast_open(Lobby *lobby, const Player *player)
{
    Broadcast broadcast = {.stream = ++lobby->last_stream};
    char name[POST_NAME_BYTES];
    lobby_name_stream(broadcast.stream, name);
    char *const text = stream_write_player(player);
    broadcast.post = post_create(lobby_directory(lobby), name, text);
    post_append(&broadcast.post, "", 1);
    free(text);
    return broadcast;
}

void broadcast_close(Broadcast *broadcast)
{
    broadcast_flush(broadcast);
    post_close(&broadcast->ticket);
    post_close(&broadcast->post);
    *broadcast = (Broadcast){0};
}

void broadcast_begin(Broadcast *broadcast, const Lineup *lineup, const char *level,
                     const char *state)
{
    Lineup sized = *lineup;
    sized.level_bytes = (int)strlen(level);
    sized.state_bytes = (int)strlen(state);
    char *const text = stream_write_lineup(&sized);
    post_append(&broadcast->post, text, strlen(text) + 1);
    post_append(&broadcast->post, level, strlen(level));
    post_append(&broadcast->post, state, strlen(state));
    free(text);
}

void broadcast_add(Broadcast *broadcast, Move move)
{
    if (broadcast->unsent_count == COUNT_OF(broadcast->unsent))
        broadcast_flush(broadcast);
    broadcast->unsent[broadcast->unsent_count++] = move;
    if (++broadcast->move_count % COUNTING_TICKS == 0)
        broadcast->watchers = post_count_watchers(&broadcast->post);
    if (broadcast->move_count == TICKET_TICKS)
        post_close(&broadcast->ticket);
}

bool broadcast_flush(Broadcast *broadcast)
{
    if (broadcast->unsent_count > 0)
        post_append(&broadcast->post, broadcast->unsent,
                    (size_t)broadcast->unsent_count * sizeof(Move));
    broadcast->unsent_count = 0;
    return broadcast->post.is_open;
}
