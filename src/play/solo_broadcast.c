#include "play/solo_broadcast.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "levels/lvl.h"
#include "ui/player.h"

/* This bounds a stream's size, and what a watcher has to catch up with. */
enum { MOVES_PER_STREAM = 5 * 60 * TICKS_PER_SECOND };

void solo_broadcast_cut(SoloBroadcast *solo)
{
    solo->is_current = false;
}

void solo_broadcast_add(SoloBroadcast *solo, Move move)
{
    if (solo->is_current)
        broadcast_add(&solo->broadcast, move);
    if (solo->broadcast.move_count >= MOVES_PER_STREAM)
        solo_broadcast_cut(solo);
}

/* A pack of that level alone, for the caller to free. An author's comments are not for watchers. */
static char *write_level(const Pack *pack, int index)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    if (pack) {
        Level level = pack->levels[index];
        Pack excerpt = *pack;
        level.world = pack_world(pack, index);
        excerpt.levels = &level;
        excerpt.count = 1;
        lvl_spell_pack(out, &excerpt);
    }
    fclose(out);
    return memory_checked(text);
}

static void begin_stream(SoloBroadcast *solo, App *app, const Match *match, GameSetup setup)
{
    setup.level = setup.pack ? match_status(match).level : 0;
    Lineup lineup = {.setup = setup,
                     .seat_count = 1,
                     .players = {player_in_lobby(app)},
                     .level_count = setup.pack ? setup.pack->count : 0};
    snprintf(lineup.game, sizeof lineup.game, "%s", match->entry->name);

    /* The new one is whole before the old one ends, so that watchers go straight on. */
    Broadcast next = broadcast_open(&app->lobby, lineup.players);
    lineup.streams[0] = next.stream;
    next.watchers = solo->broadcast.watchers;
    char *const level = write_level(setup.pack, setup.level);
    char *const state = game_save(match->entry->game, match->state);
    broadcast_begin(&next, &lineup, level, state);
    free(state);
    free(level);
    broadcast_close(&solo->broadcast);
    *solo = (SoloBroadcast){.broadcast = next, .is_current = true};
}

void solo_broadcast_tend(SoloBroadcast *solo, App *app, const Match *match, GameSetup setup,
                         bool is_moving)
{
    if (!solo->is_current && lobby_is_open(&app->lobby))
        begin_stream(solo, app, match, setup);
    if (solo->broadcast.watchers > 0 || !is_moving)
        broadcast_flush(&solo->broadcast);
}
