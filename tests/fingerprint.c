/* Prints a hash of a seeded run of every game. It must be the same from every compiler and
 * processor, so it needs nothing but libc and builds for any of them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "levels/loader.h"
#include "play/game_list.h"

/* A saved state has every digit, and any difference between two games lasts. */
enum { SAMPLE_TICKS = TICKS_PER_SECOND, MINUTES = 5, MINUTES_WITH_LEVELS = 60 };

static void play(const GameEntry *entry, const GameSetup *setup)
{
    const Game *const game = entry->game;
    const int ticks = (entry->has_levels ? MINUTES_WITH_LEVELS : MINUTES) * 60 * TICKS_PER_SECOND;
    void *const state = game_start(game, setup);
    Pilot pilot = {0};
    uint64_t hash = HASH_START;
    for (int tick = 1; tick <= ticks; tick++) {
        const Command command = game->autopilot(state, &pilot);
        game->step(state, &command, &(Events){0});
        if (tick % SAMPLE_TICKS == 0) {
            char *const saved = game_save(game, state);
            hash = hash_bytes(hash, saved, strlen(saved));
            free(saved);
        }
    }
    const GameStatus status = game->status(state);
    printf("%s level %d score %" PRId64 " hash %016" PRIx64 "\n", entry->name, status.level + 1,
           status.score, hash);
    free(state);
}

int main(void)
{
    Pack pack;
    Error error;
    if (!loader_open(&(PackDirectories){0}, "campaign", &pack, &error))
        return EXIT_FAILURE;
    const GameSetup setup = {.seed = 2027, .pack = &pack, .difficulty = DIFFICULTY_NORMAL};
    for (int i = 0; i < GAME_COUNT; i++)
        play(&GAME_LIST[i], &setup);
    pack_free(&pack);
    return EXIT_SUCCESS;
}
