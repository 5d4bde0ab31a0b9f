#include "store/runs.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl.h"
#include "store/settings.h"

static const char *const NO_YES[] = {"no", "yes", NULL};

static bool take_number(char **body, const char *key, int64_t low, int64_t high, int64_t *number)
{
    const char *const value = record_take_value(body, key);
    return value && text_to_number(value, low, high, number);
}

static int take_word(char **body, const char *key, const char *const *words)
{
    const char *const value = record_take_value(body, key);
    return value ? text_find_word(value, words) : -1;
}

/* The bricks are stored as a level in the .lvl format. */
static bool parse_bricks(char *text, Grid *grid)
{
    Pack pack = pack_new();
    Error ignored;
    const bool read =
        lvl_read(text, "", &pack, &ignored) && pack.count == 1 && pack_next_playable(&pack, 0) == 0;
    if (read) {
        *grid = pack.levels[0].grid;
        pack.levels[0].grid.bricks = NULL;
    }
    pack_free(&pack);
    return read;
}

static bool parse(char *body, void *subject)
{
    SavedRun *const run = subject;
    const char *const source = record_take_value(&body, "pack");
    const int difficulty = take_word(&body, "difficulty", SETTING_TYPES[SETTING_DIFFICULTY].words);
    const int pure = take_word(&body, "pure", NO_YES);
    const int ranked = take_word(&body, "ranked", NO_YES);
    const int drops = take_word(&body, "random drops", NO_YES);
    int64_t level = 0;
    int64_t lives = 0;
    if (!source || difficulty < 0 || pure < 0 || ranked < 0 || drops < 0 ||
        !take_number(&body, "at level", 1, PACK_LEVELS_MAX, &level) ||
        !take_number(&body, "score", 0, SCORE_MAX, &run->progress.score) ||
        !take_number(&body, "spare lives", 0, SPARE_LIVES_MAX, &lives))
        return false;

    run->source = text_copy(source);
    run->difficulty = (Difficulty)difficulty;
    run->pure = pure;
    run->ranked = ranked;
    run->progress.has_random_pickups = drops;
    run->progress.level = (int)level - 1;
    run->progress.spare_lives = (int)lives;
    return parse_bricks(body, &run->progress.grid);
}

static void print(FILE *out, const void *subject)
{
    const SavedRun *const run = subject;
    const BreakoutProgress *const progress = &run->progress;
    fputs("pack: ", out);
    record_print_text(out, run->source);
    fprintf(out, "\ndifficulty: %s\npure: %s\nranked: %s\nrandom drops: %s\n",
            SETTING_TYPES[SETTING_DIFFICULTY].words[run->difficulty], NO_YES[run->pure],
            NO_YES[run->ranked], NO_YES[progress->has_random_pickups]);
    fprintf(out, "at level: %d\nscore: %" PRId64 "\nspare lives: %d\n\n", progress->level + 1,
            progress->score, progress->spare_lives);
    lvl_write_level(out, &(Level){progress->grid, "", "", ""});
}

const RecordFormat RUN_FORMAT = {"run", 1, parse, print};

bool runs_load(const char *directory, SavedRuns *runs, Error *error)
{
    int count = 0;
    char **const names = directory ? file_list(directory, &count) : NULL;
    *runs = (SavedRuns){.list = memory_zeroed((size_t)count, sizeof(SavedRun))};
    bool all_read = true;
    while (count-- > 0) {
        SavedRun run = {.name = names[count]};
        const bool read = record_read(&RUN_FORMAT, directory, run.name, &run, error);
        all_read &= read;
        if (read && run.source) /* another process may just have deleted it */
            runs->list[runs->count++] = run;
        else
            runs_free_one(&run);
    }
    free(names);
    return all_read;
}

bool runs_save(const char *directory, const SavedRun *run, Error *error)
{
    SavedRun subject = *run;
    return record_write(&RUN_FORMAT, directory, run->name, &subject, NULL, NULL, error);
}

void runs_free_one(SavedRun *run)
{
    free(run->name);
    free(run->source);
    free(run->progress.grid.bricks);
}

void runs_free(SavedRuns *runs)
{
    for (int i = 0; i < runs->count; i++)
        runs_free_one(&runs->list[i]);
    free(runs->list);
    *runs = (SavedRuns){0};
}
