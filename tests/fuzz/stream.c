/* Whatever another process writes in the lobby, it is shown or refused. */
#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "lobby/programme.h"
#include "together/contest.h"
#include "together/replay.h"

static App app;

static void watch_alone(const Feed *feed, size_t size)
{
    static Replay replay;
    if (replay_start(&replay, feed)) {
        replay_follow(&replay, true);
        fuzz_play(&replay.match, size);
    }
    replay_free(&replay);
}

/* Every seat replays the one stream. */
static void watch_contest(const GameEntry *entry, Lineup lineup, StreamId stream)
{
    static Contest contest;
    for (int i = 0; i < SEATS_MAX; i++)
        lineup.streams[i] = stream;
    const bool is_watched = contest_watch(&contest, &app, entry, &lineup);
    for (int tick = 0; is_watched && tick < 20; tick++)
        contest_tick(&contest, lineup.began + tick, (Command[SEATS_MAX]){0});
    contest_free(&contest);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!lobby_is_open(&app.lobby))
        lobby_open_private(&app.lobby, ".", (uint64_t)getpid());
    const StreamId stream = 1;
    char name[POST_NAME_BYTES];
    lobby_name_stream(stream, name);
    Post post = post_create(lobby_directory(&app.lobby), name, "b");
    assert(post.is_open);
    if (size > 1)
        post_append(&post, data + 1, size - 1);

    Programme programme = programme_read(&app.lobby, "ann");
    programme_free(&programme);
    Feed feed = feed_open(&app.lobby, stream);
    const GameEntry *const entry = game_list_find(feed.head.lineup.game);
    if (entry && game_has_rivals(entry) && feed.head.state == HEAD_COMPLETE) {
        watch_contest(entry, feed.head.lineup, stream);
        feed_close(&feed);
    } else {
        watch_alone(&feed, size);
    }
    post_close(&post);
    return 0;
}
