#include "store/runs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/loader.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "run", .version = 2};

const char *const RANKING_NAMES[RANKING_COUNT + 1] = {[RANKED] = "ranked",
                                                      [UNRANKED_LATE_START] = "late start",
                                                      [UNRANKED_SEED] = "seed",
                                                      [UNRANKED_AUTOPILOT] = "autopilot",
                                                      [UNRANKED_TEST] = "test",
                                                      [UNRANKED_NO_STORAGE] = "no storage",
                                                      [UNRANKED_PRACTICE] = "practice"};

static void archive_rules(SavedRun *run, Archive *archive)
{
    archive_text(archive, "pack", &run->source);
    run->difficulty =
        (Difficulty)archive_word(archive, "difficulty", (int)run->difficulty, DIFFICULTY_NAMES);
    archive_bool(archive, "pure", &run->pure);
}

static void follow_renamed_pack(SavedRun *run)
{
    const char *const source =
        run->source ? catalog_present_source(run->source, run->identity) : NULL;
    if (source != run->source)
        text_replace(&run->source, source);
}

static void archive_heading(SavedRun *run, Archive *archive)
{
    archive_text(archive, "game", &run->game);
    archive_rules(run, archive);
    archive_bits(archive, "pack identity", &run->identity);
    run->ranking = (Ranking)archive_word(archive, "ranking", (int)run->ranking, RANKING_NAMES);
    archive_bool(archive, "ended", &run->ended);
    archive_int(archive, "level reached", &run->level, 0, PACK_LEVELS_MAX);
    archive_int64(archive, "points", &run->score, 0, SCORE_MAX);
}

/* Version 1 saved only breakout, and had the level and score only in the game's state. */
static void read_version_1(SavedRun *run, Archive *archive, const PackDirectories *packs)
{
    bool flag = false;
    run->game = text_copy("breakout");
    archive_rules(run, archive);
    archive_bool(archive, "ranked", &flag);
    run->ranking = flag ? RANKED : UNRANKED_LATE_START;
    follow_renamed_pack(run);
    run->identity = loader_identity(packs, run->source);
    run->state = text_copy(archive->rest);
    archive_bool(archive, "random drops", &flag);
    archive_int(archive, "at level", &run->level, 1, PACK_LEVELS_MAX);
    archive_int64(archive, "score", &run->score, 0, SCORE_MAX);
}

static bool parse(Archive archive, int version, const PackDirectories *packs, SavedRun *run)
{
    if (version == 1) {
        read_version_1(run, &archive, packs);
    } else {
        archive_heading(run, &archive);
        follow_renamed_pack(run);
        run->state = text_copy(archive.rest);
    }
    return !archive.damaged;
}

bool runs_load(const Directories *directories, const char *name, SavedRun *run, Error *error)
{
    *run = (SavedRun){0};
    char *text = NULL;
    int version = 0;
    if (!record_read_whole(&FORMAT, directories->runs, name, &text, &version, error))
        return false;
    if (!text)
        return true;
    run->name = text_copy(name);
    const bool parsed = parse((Archive){.rest = text}, version, &directories->packs, run);
    free(text);
    return parsed || record_refuse_damaged(directories->runs, name, error);
}

bool runs_save(const Directories *directories, const SavedRun *run, Error *error)
{
    Replacement replacement;
    if (!record_begin(&replacement, &FORMAT, directories->runs, run->name, error))
        return false;
    SavedRun heading = *run;
    archive_heading(&heading, &(Archive){.out = replacement.out});
    fputs(run->state, replacement.out);
    return replacement_finish(&replacement, error);
}

void runs_free(SavedRun *run)
{
    free(run->name);
    free(run->game);
    free(run->source);
    free(run->state);
    *run = (SavedRun){0};
}

typedef struct {
    char *name;
    struct stat status;
} RunFile;

static int last_saved_first(const void *first, const void *second)
{
    const RunFile *const a = first;
    const RunFile *const b = second;
    if (a->status.st_mtime != b->status.st_mtime)
        return a->status.st_mtime > b->status.st_mtime ? -1 : 1;
    return strcmp(b->name, a->name);
}

Names runs_list_excess(const Directories *directories, int count_max, int64_t bytes_max)
{
    Names names = record_list(directories->runs);
    const int count = names.count;
    RunFile *const files = memory_zeroed((size_t)count, sizeof(RunFile));
    for (int i = 0; i < count; i++) {
        char *const path = text_format("%s/%s", directories->runs, names.list[i]);
        files[i].name = names.list[i];
        stat(path, &files[i].status); /* one that has just gone counts as old and empty */
        free(path);
    }
    qsort(files, (size_t)count, sizeof(RunFile), last_saved_first);
    names.count = 0;
    int64_t bytes = 0;
    for (int i = 0; i < count; i++) {
        bytes += files[i].status.st_size;
        if (i > 0 && (i >= count_max || bytes > bytes_max))
            names.list[names.count++] = files[i].name;
        else
            free(files[i].name);
    }
    free(files);
    return names;
}
