/* Whatever is in a stored file, it opens or is refused, and what opens can be played and saved
 * again. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "levels/loader.h"
#include "play/match.h"
#include "store/daily.h"
#include "store/drafts.h"
#include "store/duels.h"
#include "store/progress_file.h"
#include "store/runs.h"
#include "store/scores.h"
#include "store/settings.h"
#include "store/ssh_key.h"

static const Directories DIRECTORIES = {
    .scores = ".", .player = ".", .runs = ".", .drafts = "drafts", .settings = "."};

static void put(const char *path, const uint8_t *data, size_t size)
{
    FILE *const out = memory_checked(fopen(path, "w"));
    fwrite(data, 1, size, out);
    fclose(out);
}

static void play(const SavedRun *run)
{
    static Pack pack;
    static Match match;
    Error error;
    if (pack.count == 0)
        loader_open(&DIRECTORIES.packs, "classic", &pack, &error);
    const GameEntry *const entry = game_list_find(run->game);
    const GameSetup setup = {.pack = &pack, .pure = run->pure, .difficulty = run->difficulty};
    void *const state = entry ? game_restore(entry->game, &setup, run->state) : NULL;
    if (state) {
        match_resume(&match, entry, state);
        fuzz_play(&match, strlen(run->state));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Settings settings;
    put("settings", data, size);
    settings_load(DIRECTORIES.settings, &settings, &error);

    Scores scores;
    put("scores", data, size);
    scores_load(&DIRECTORIES, NULL, &scores, &error);
    const int count = scores.count;
    scores_free(&scores);
    scores_load_tables(&DIRECTORIES, &scores, &error);
    assert(scores.count <= count && (scores.count > 0) == (count > 0));
    scores_free(&scores);

    Progress progress = {0};
    put("progress", data, size);
    progress_file_load(DIRECTORIES.player, &progress, &error);
    for (int i = 1; i < progress.count; i++)
        assert(progress_compare(&progress.entries[i - 1], &progress.entries[i]) < 0);
    progress_free(&progress);

    DailyStanding standing;
    put("daily", data, size);
    daily_load(&DIRECTORIES, day_at(1800000000), &standing, &error);
    assert(standing.streak >= 0);

    DuelRecord duels;
    put("duels", data, size);
    duels_load(&DIRECTORIES, &duels, &error);
    assert(duels.won >= 0 && duels.lost >= 0);

    put("auth", data, size);
    char *const key = ssh_key_read("auth");
    assert(!key || (memmem(data, size, key, strlen(key)) && !strpbrk(key, "\r\n\t") &&
                    strchr(key, ' ') && strchr(key, ' ') == strrchr(key, ' ')));
    free(key);

    SavedRun run;
    put("run", data, size);
    if (runs_load(&DIRECTORIES, "run", &run, &error))
        play(&run);
    runs_free(&run);

    Draft draft;
    Claim claim;
    put("drafts/1", data, size);
    drafts_find(DIRECTORIES.drafts, NULL, &draft, &claim, &error);
    drafts_free(&draft);
    claim_release(&claim);
    return 0;
}
