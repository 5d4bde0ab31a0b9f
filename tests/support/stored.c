#include "support/stored.h"

#include <inttypes.h>
#include <string.h>

#include "base/directory.h"
#include "support/headless.h"
#include "support/scratch.h"

const Directories *stored_directories(void)
{
    Directories *const directories = scratch_zeroed(sizeof *directories);
    *directories = directories_of_player();
    return directories;
}

const char *stored_install(const char *sample, const char *path)
{
    const char *const text = scratch_read(scratch_source(scratch_format("tests/data/%s", sample)));
    scratch_write(path, text);
    return text;
}

int stored_run_count(void)
{
    Names names = directory_list(STATE "/runs", "*");
    const int count = names.count;
    directory_free_names(&names);
    return count;
}

const char *stored_run(void)
{
    Names names = directory_list(STATE "/runs", "*");
    const char *const text =
        names.count > 0
            ? scratch_read(scratch_format(STATE "/runs/%s", names.list[names.count - 1]))
            : "";
    directory_free_names(&names);
    return text;
}

const char *stored_scores(void)
{
    Scores scores;
    Error ignored;
    scores_load(stored_directories(), NULL, &scores, &ignored);
    const char *text = "";
    for (int i = 0; i < scores.count; i++) {
        const Score *const score = &scores.list[i];
        const char *const slash = strrchr(score->table.pack, '/');
        text = scratch_format("%s%s %s %d %s %" PRId64 "\n", text,
                              slash ? slash + 1 : score->table.pack, score->table.mode, score->rank,
                              score->name, score->points);
    }
    scores_free(&scores);
    return text;
}

const char *stored_names(const char *directory)
{
    static const char *const PATTERNS[] = {".[!.]*", "*"};
    const char *text = "";
    for (int pattern = 0; pattern < 2; pattern++) {
        Names names = directory_list(directory, PATTERNS[pattern]);
        for (int i = 0; i < names.count; i++)
            text = scratch_format("%s%s ", text, names.list[i]);
        directory_free_names(&names);
    }
    return text;
}

const char *stored_expect_run_opens_whole(const char *sample, const char *text)
{
    const char *const stored = stored_install(sample, STATE "/runs/old");
    Headless *const game = headless_start("");
    PRESS_TO_SHOW(game, "\r", text);
    headless_stop(game);
    ck_assert_str_eq(stored_run(), stored);
    return stored;
}
