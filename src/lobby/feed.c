#include "lobby/feed.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

static void read_head(Feed *feed)
{
    char bytes[STREAM_HEAD_BYTES_MAX];
    const ssize_t size = pread(feed->fd, bytes, sizeof bytes, 0);
    feed->head = stream_read_head(bytes, size > 0 ? (size_t)size : 0);
    feed->offset =
        (off_t)feed->head.bytes + feed->head.lineup.level_bytes + feed->head.lineup.state_bytes;
}

Feed feed_open(const Lobby *lobby, StreamId stream)
{
    char name[POST_NAME_BYTES];
    lobby_name_stream(stream, name);
    Feed feed = {.fd = post_open(lobby_directory(lobby), name)};
    feed.is_open = feed.has_writer = feed.fd >= 0;
    if (feed.is_open)
        read_head(&feed);
    return feed;
}

void feed_close(Feed *feed)
{
    if (feed->is_open)
        close(feed->fd);
    feed->is_open = feed->has_writer = false;
}

Head feed_peek(const Lobby *lobby, StreamId stream)
{
    Feed feed = feed_open(lobby, stream);
    if (feed.is_open && !post_has_writer(feed.fd))
        feed.head.state = HEAD_MISSING;
    feed_close(&feed);
    return feed.head;
}

void feed_watch(const Feed *feed, Lobby *lobby)
{
    if (feed->is_open)
        post_watch(feed->fd, (uint32_t)rng_next(&lobby->luck));
}

static char *read_text(const Feed *feed, off_t offset, int size)
{
    char *const text = memory_zeroed((size_t)size + 1, 1);
    if (pread(feed->fd, text, (size_t)size, offset) == size)
        return text;
    free(text);
    return NULL;
}

bool feed_read_snapshot(const Feed *feed, char **level, char **state)
{
    const Lineup *const lineup = &feed->head.lineup;
    const off_t start = (off_t)feed->head.bytes;
    *level = read_text(feed, start, lineup->level_bytes);
    *state = *level ? read_text(feed, start + lineup->level_bytes, lineup->state_bytes) : NULL;
    if (!*state)
        free(*level);
    return *state != NULL;
}

static int read_whole_moves(Feed *feed, Move *moves, int count_max)
{
    if (feed->head.state != HEAD_COMPLETE)
        read_head(feed);
    if (feed->head.state != HEAD_COMPLETE)
        return 0;
    const ssize_t size = pread(feed->fd, moves, (size_t)count_max * sizeof(Move), feed->offset);
    const int count = size > 0 ? (int)((size_t)size / sizeof(Move)) : 0;
    feed->offset += count * (off_t)sizeof(Move);
    return count;
}

int feed_read_moves(Feed *feed, Move *moves, int count_max)
{
    if (!feed->has_writer || count_max <= 0)
        return 0;
    int count = read_whole_moves(feed, moves, count_max);
    if (count == 0 && !post_has_writer(feed->fd)) {
        /* It may have written its last between those two looks. */
        count = read_whole_moves(feed, moves, count_max);
        feed->has_writer = count > 0;
    }
    return count;
}
