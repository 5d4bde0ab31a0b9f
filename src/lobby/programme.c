#include "lobby/programme.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "lobby/feed.h"

static bool is_listed(const Programme *programme, const Lineup *lineup)
{
    for (int i = 0; i < programme->count; i++)
        if (programme->list[i].lineup.streams[0] == lineup->streams[0])
            return true;
    return false;
}

Programme programme_read(const Lobby *lobby, const char *name)
{
    Programme programme = {0};
    Names names = lobby_list(lobby, "game-");
    for (int i = 0; i < names.count && programme.count < PROGRAMME_MAX; i++) {
        const StreamId stream = lobby_stream_in(names.list[i]);
        if (lobby_process_of(stream) == lobby_process_of(lobby->last_stream))
            continue;
        const Head head = feed_peek(lobby, stream);
        programme.foreign_count += head.state == HEAD_FOREIGN;
        if (head.state != HEAD_COMPLETE || is_listed(&programme, &head.lineup) ||
            (name && text_hash_of_letters(name) != text_hash_of_letters(head.player.name)))
            continue;
        programme.list = memory_grown(programme.list, programme.count, sizeof(Fixture));
        programme.list[programme.count++] = (Fixture){.stream = stream, .lineup = head.lineup};
    }
    directory_free_names(&names);
    return programme;
}

void programme_free(Programme *programme)
{
    free(programme->list);
    *programme = (Programme){0};
}

StreamId programme_sequel(const Lobby *lobby, StreamId stream)
{
    char prefix[POST_NAME_BYTES];
    lobby_name_stream(stream, prefix);
    prefix[strlen(prefix) - STREAM_COUNT_BITS / 4] = '\0';
    Names names = lobby_list(lobby, prefix);
    StreamId sequel = NO_STREAM;
    for (int i = 0; i < names.count; i++) {
        const StreamId other = lobby_stream_in(names.list[i]);
        if (other > stream && feed_peek(lobby, other).state == HEAD_COMPLETE)
            sequel = other;
    }
    directory_free_names(&names);
    return sequel;
}
