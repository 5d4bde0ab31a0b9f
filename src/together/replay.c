#include "together/replay.h"

#include <stdlib.h>

#include "levels/lvl.h"

static bool read_pack(Replay *replay, char *text)
{
    const Lineup *const lineup = &replay->feed.head.lineup;
    Pack *const pack = &replay->pack;
    Error ignored;
    if (lineup->level_count == 0 || !lvl_read(text, "", pack, &ignored) || pack->count != 1 ||
        !level_is_playable(pack->levels))
        return false;
    const Level level = pack_remove(pack, 0);
    while (pack->count < lineup->level_count)
        pack_insert(pack, pack->count, pack->count == lineup->setup.level ? level : level_new());
    return true;
}

bool replay_start(Replay *replay, const Feed *feed)
{
    *replay = (Replay){.feed = *feed, .pack = pack_new()};
    const Lineup *const lineup = &feed->head.lineup;
    const GameEntry *const entry = game_list_find(lineup->game);
    char *level = NULL;
    char *saved = NULL;
    if (feed->head.state != HEAD_COMPLETE || !entry || !feed_read_snapshot(feed, &level, &saved))
        return false;

    GameSetup setup = lineup->setup;
    setup.pack = entry->has_levels ? &replay->pack : NULL;
    void *const state = !entry->has_levels || read_pack(replay, level)
                            ? game_restore(entry->game, &setup, saved)
                            : NULL;
    free(level);
    free(saved);
    if (state)
        match_resume(&replay->match, entry, state);
    return state != NULL;
}

void replay_free(Replay *replay)
{
    feed_close(&replay->feed);
    match_free(&replay->match);
    pack_free(&replay->pack);
}

int replay_follow(Replay *replay, bool with_effects)
{
    Move moves[FEED_MOVES_MAX];
    const int count = feed_read_moves(&replay->feed, moves, FEED_MOVES_MAX);
    const Events listener = replay->match.listener;
    if (count > FEED_SHOWN_MOVES_MAX)
        replay->match.listener = (Events){0};
    for (int i = 0; i < count && replay->feed.is_open; i++) {
        const GameStatus status = match_status(&replay->match);
        const Command command = stream_command(moves[i]);
        if (stream_is_in_step(moves[i], &status))
            match_step(&replay->match, &command, with_effects && count <= FEED_SHOWN_MOVES_MAX);
        else
            feed_close(&replay->feed);
    }
    replay->match.listener = listener;
    return count;
}
