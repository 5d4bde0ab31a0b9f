#include "store/duels.h"

#include <stdlib.h>

#include "base/archive.h"
#include "store/record.h"

static const RecordFormat FORMAT = {.kind = "duels", .version = 1};
static const char FILE_NAME[] = "duels";

enum { DUELS_MAX = 999999999 };

static void archive_record(DuelRecord *record, Archive *archive)
{
    archive_int(archive, "won", &record->won, 0, DUELS_MAX);
    archive_int(archive, "lost", &record->lost, 0, DUELS_MAX);
}

bool duels_load(const Directories *directories, DuelRecord *record, Error *error)
{
    *record = (DuelRecord){0};
    char *text = NULL;
    int version = 0;
    if (!record_read_whole(&FORMAT, directories->player, FILE_NAME, &text, &version, error))
        return false;
    DuelRecord read = {0};
    Archive archive = {.rest = text};
    if (text && *text)
        archive_record(&read, &archive);
    free(text);
    if (archive.damaged)
        return record_refuse_damaged(directories->player, FILE_NAME, error);
    *record = read;
    return true;
}

static bool count_one(const char *directory, bool won, DuelRecord *record, Error *error)
{
    int *const count = won ? &record->won : &record->lost;
    if (*count < DUELS_MAX)
        ++*count;
    Replacement replacement;
    if (!record_begin(&replacement, &FORMAT, directory, FILE_NAME, error))
        return false;
    archive_record(record, &(Archive){.out = replacement.out});
    return replacement_finish(&replacement, error);
}

bool duels_add(const Directories *directories, bool won, DuelRecord *now, Error *error)
{
    *now = (DuelRecord){0};
    int lock = -1;
    const bool added = record_lock(directories->player, &lock, error) &&
                       duels_load(directories, now, error) &&
                       count_one(directories->player, won, now, error);
    directory_unlock(lock);
    return added;
}

void duels_describe(DuelRecord record, char text[DUEL_RECORD_BYTES])
{
    snprintf(text, DUEL_RECORD_BYTES, "Your duels: %d won, %d lost", record.won, record.lost);
}
