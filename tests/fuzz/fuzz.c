#include "fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
    (void)argc, (void)argv;
    text_init();
    return 0;
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    return memory_checked(strndup((const char *)data, size));
}

static char *written(const Pack *pack)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    lvl_write(out, pack);
    fclose(out);
    return text;
}

static void check_round_trip(const Pack *pack)
{
    char *const first = written(pack);
    char *const scratch = text_copy(first);
    Pack again = pack_new();
    Error error;
    const bool read = lvl_read(scratch, "", &again, &error);
    assert(read);
    char *const second = written(&again);
    assert(strcmp(first, second) == 0);
    free(second);
    pack_free(&again);
    free(scratch);
    free(first);
}

void fuzz_play(Match *match, size_t size)
{
    const int choice = (int)size;
    Canvas canvas = canvas_new(40 + choice % 97, 14 + choice % 31,
                               (Look){.depth = (Depth)(choice % 4), .blocks = choice % 3});
    for (int tick = 0; tick < 400; tick++) {
        const Command command = match_autopilot(match);
        match_step(match, &command, true);
        if (tick % 133 == 0) {
            match_arrange(match, &canvas, rect_of_cells(0, 1, canvas.columns, canvas.rows - 1));
            match_paint(match, &canvas, true);
        }
    }
    canvas_free(&canvas);
}

static void play_pack(const Pack *pack, size_t size)
{
    static Match match;
    const GameEntry *const entry = game_list_with_levels();
    const GameSetup setup = {.seed = size, .pack = pack, .pure = size % 5 == 0};
    match_start(&match, entry, &setup);
    fuzz_play(&match, size);
    char *const saved = game_save(entry->game, match.state);
    void *const restored = game_restore(entry->game, &setup, saved);
    assert(restored);
    free(restored);
    free(saved);
}

void fuzz_pack(PackReader *read, const uint8_t *data, size_t size)
{
    char *const text = fuzz_text(data, size);
    Pack pack = pack_new();
    Error error;
    if (read(text, "", &pack, &error)) {
        check_round_trip(&pack);
        if (pack_next_playable(&pack, 0) < pack.count)
            play_pack(&pack, size);
    }
    pack_free(&pack);
    free(text);
}
