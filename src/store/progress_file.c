#include "store/progress_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/game.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "progress", .version = 1};
static const char FILE_NAME[] = "progress";

/* A line's first word. A level has no mark. */
static const char *const KINDS[] = {
    [PACK_UNPLAYED] = "level", [PACK_PLAYED] = "played", [PACK_FINISHED] = "finished", NULL};

enum { KIND, KEY, STARS, SCORE, COLUMN_COUNT };

static bool parse_result(const char *const columns[COLUMN_COUNT], Result *result)
{
    int64_t stars = 0;
    const bool parsed = columns[SCORE] &&
                        text_to_number(columns[STARS], 1, (1 << STARS_PER_LEVEL) - 1, &stars) &&
                        text_to_number(columns[SCORE], 0, SCORE_MAX, &result->score);
    result->stars = (unsigned)stars;
    return parsed;
}

static bool parse_entry(const char *line, ProgressEntry *entry)
{
    char *const copy = text_copy(line);
    char *rest = copy;
    const char *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        columns[i] = strsep(&rest, " ");
    const int kind = text_find_word(columns[KIND], KINDS);
    *entry = (ProgressEntry){.is_pack = kind > PACK_UNPLAYED};
    if (entry->is_pack)
        entry->mark = (PackMark)kind;
    const bool parsed = kind >= 0 && !rest && columns[KEY] &&
                        text_to_bits(columns[KEY], &entry->key) &&
                        (entry->is_pack ? !columns[STARS] : parse_result(columns, &entry->best));
    free(copy);
    return parsed;
}

static void print_entry(FILE *out, const ProgressEntry *entry)
{
    if (!entry->is_pack)
        fprintf(out, "%s %016" PRIx64 " %u %" PRId64 "\n", KINDS[PACK_UNPLAYED], entry->key,
                entry->best.stars, entry->best.score < SCORE_MAX ? entry->best.score : SCORE_MAX);
    else if (entry->mark != PACK_UNPLAYED)
        fprintf(out, "%s %016" PRIx64 "\n", KINDS[entry->mark], entry->key);
}

static void append(Progress *progress, ProgressEntry entry)
{
    progress->entries = memory_grown(progress->entries, progress->count, sizeof entry);
    progress->entries[progress->count++] = entry;
}

/* Sorts the entries of `added` in among the others, and frees it. */
static void add_all(Progress *progress, Progress *added)
{
    if (added->count == 0)
        return;
    for (int i = 0; i < progress->count; i++)
        append(added, progress->entries[i]);
    qsort(added->entries, (size_t)added->count, sizeof(ProgressEntry), progress_compare);
    progress_free(progress);
    for (int i = 0; i < added->count; i++) {
        if (i > 0 && progress_compare(&added->entries[i - 1], &added->entries[i]) == 0)
            progress_merge_entry(&progress->entries[progress->count - 1], &added->entries[i]);
        else
            append(progress, added->entries[i]);
    }
    progress_free(added);
}

/* Returns whether there was an entry to merge it into. */
static bool merge_if_known(Progress *progress, const ProgressEntry *entry)
{
    ProgressEntry *const known = progress_find(progress, entry);
    if (known)
        progress_merge_entry(known, entry);
    return known != NULL;
}

bool progress_file_load(const char *directory, Progress *progress, Error *error)
{
    RecordReader reader;
    if (!record_open(&reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    Progress added = {0};
    bool is_whole = true;
    for (const char *line; (line = record_next_line(&reader));) {
        ProgressEntry entry;
        if (!parse_entry(line, &entry))
            is_whole = is_whole && FAIL(error,
                                        "%s:%d: this line is damaged, and is passed over; mend it "
                                        "or delete it",
                                        reader.path, reader.line_number);
        else if (!merge_if_known(progress, &entry))
            append(&added, entry);
    }
    add_all(progress, &added);
    return record_close(&reader, error) && is_whole;
}

/* Merges the file into the changes, and counts its entries about other things. */
static bool survey(const char *directory, Progress *changes, int *other_count, Error *error)
{
    RecordReader reader;
    if (!record_open(&reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    ProgressEntry entry;
    for (const char *line; (line = record_next_line(&reader));)
        if (parse_entry(line, &entry) && !merge_if_known(changes, &entry))
            ++*other_count;
    return record_close(&reader, error);
}

/* Copies the file without its first `excess` other entries, and with the changes at the end. */
static bool rewrite(const char *directory, const Progress *changes, int excess, Error *error)
{
    RecordReader reader;
    Replacement replacement;
    if (!record_begin_copy(&replacement, &reader, &FORMAT, directory, FILE_NAME, error))
        return false;
    for (const char *line; (line = record_next_line(&reader));) {
        ProgressEntry entry;
        const bool is_entry = parse_entry(line, &entry);
        if (is_entry && progress_find(changes, &entry))
            continue;
        if (is_entry && excess > 0)
            excess--;
        else
            fprintf(replacement.out, "%s\n", line);
    }
    for (int i = 0; i < changes->count; i++)
        print_entry(replacement.out, &changes->entries[i]);
    return record_finish_copy(&replacement, &reader, error);
}

bool progress_file_save(const char *directory, const Progress *progress, Error *error)
{
    Progress changes = {0};
    for (int i = 0; i < progress->count; i++)
        if (progress->entries[i].is_changed)
            append(&changes, progress->entries[i]);
    if (changes.count == 0)
        return true;
    int lock = -1;
    int other_count = 0;
    const bool saved =
        record_lock(directory, &lock, error) && survey(directory, &changes, &other_count, error) &&
        rewrite(directory, &changes, other_count + changes.count - PROGRESS_LINES_MAX, error);
    directory_unlock(lock);
    progress_free(&changes);
    return saved;
}
