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

static int count_comments(const char *text)
{
    int count = 0;
    char *const copy = text_copy(text);
    char *rest = copy;
    for (char *line; (line = text_take_line(&rest));)
        count += *text_skip_spaces(line) == ';';
    free(copy);
    return count;
}

static void check_round_trip(const Pack *pack, int comments)
{
    char *const text = written(pack);
    assert(count_comments(text) == comments);
    Pack again = pack_new();
    Findings findings = findings_new("");
    const bool read = lvl_read_leniently(text, &again, &findings);
    assert(read && again.count == pack->count && strcmp(again.author, pack->author) == 0);
    for (int i = 0; i < pack->count; i++)
        assert(level_is_broken(&pack->levels[i])
                   ? level_is_broken(&again.levels[i]) && strstr(text, pack->levels[i].text)
                   : !level_is_broken(&again.levels[i]) &&
                         level_equals(&pack->levels[i], &again.levels[i]));
    findings_free(&findings);
    pack_free(&again);
    free(text);
}

/* One good level takes on some of another's parts, and the first level goes last. */
static void edit(Pack *pack, size_t choice)
{
    Level *const level = &pack->levels[choice % (size_t)pack->count];
    const Level *const other = &pack->levels[(choice + 1) % (size_t)pack->count];
    if (!level_is_broken(level) && level != other && !level_is_broken(other)) {
        const Grid grid = level_grid(other);
        level_set_grid(level, &grid);
        level_set_movers(level, other->movers ? other->movers : &(Movers){0});
    }
    if (!level_is_broken(level) && choice % 3 == 0) {
        text_replace(&level->title, "Edited");
        level->par = level->par > 0 ? 0 : 1;
    }
    if (choice % 5 == 0)
        text_replace(&pack->author, "Editor");
    const Level first = pack_remove(pack, 0);
    pack_insert(pack, pack->count, first);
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
    Findings findings = findings_new("");
    findings_check_encoding(&findings, text);
    if (read(text, &pack, &findings)) {
        const bool keeps_text = read == lvl_read_leniently;
        char *const saved = written(&pack);
        assert(!keeps_text || strcmp(saved, text) == 0);
        free(saved);
        if (pack_next_playable(&pack, 0) < pack.count)
            play_pack(&pack, size);
        if (pack.count > 0) {
            findings_check_reach(&findings, &pack, 0);
            edit(&pack, size);
            check_round_trip(&pack, keeps_text ? count_comments(text) : 0);
        }
    }
    findings_free(&findings);
    pack_free(&pack);
    free(text);
}
