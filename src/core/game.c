#include "core/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {
    [DIFFICULTY_EASY] = "easy", [DIFFICULTY_NORMAL] = "normal", [DIFFICULTY_HARD] = "hard"};

void *game_start(const Game *game, const GameSetup *setup)
{
    void *const state = memory_zeroed(1, game->state_size);
    game->start(state, setup);
    return state;
}

void *game_restore(const Game *game, const GameSetup *setup, const char *saved)
{
    void *const state = game_start(game, setup);
    char *const text = text_copy(saved);
    Archive archive = {.rest = text};
    game->archive(state, &archive);
    archive_require(&archive, !*text_skip_spaces(archive.rest));
    free(text);
    if (!archive.damaged)
        return state;
    free(state);
    return NULL;
}

char *game_save(const Game *game, const void *state)
{
    char *text = NULL;
    size_t size = 0;
    Archive archive = {.out = memory_checked(open_memstream(&text, &size))};
    void *const snapshot = memory_copy(state, game->state_size);
    game->archive(snapshot, &archive);
    free(snapshot);
    fclose(archive.out);
    return memory_checked(text);
}
