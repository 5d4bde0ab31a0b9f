/* Folders are entered and erased under a lock on the store, so nobody enters one that is going. */
#include "store/regulars.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/daily.h"
#include "store/regular_folder.h"

enum { HEAD_START_SECONDS = 90 * SECONDS_PER_DAY };

typedef struct {
    char *folder;
    time_t standing; /* the lowest goes first */
} Candidate;

/* Fresh keys cost nothing to make, so one that has come back after a day has a head start on them.
 */
static time_t standing_of(const char *folder)
{
    time_t first = 0;
    time_t last = 0;
    regular_folder_read_times(folder, &first, &last);
    return last - first >= SECONDS_PER_DAY ? last + HEAD_START_SECONDS : last;
}

static int lowest_first(const void *first, const void *second)
{
    const time_t a = ((const Candidate *)first)->standing;
    const time_t b = ((const Candidate *)second)->standing;
    return a < b ? -1 : a > b;
}

static bool erase_if_away(const char *store, const char *folder)
{
    Error ignored; /* the next one goes instead */
    return !regular_folder_is_in_use(folder, -1) && regular_folder_erase(store, folder, &ignored);
}

void regulars_trim(const char *store, int count_max)
{
    const int lock = directory_lock(store);
    Names names = regular_folder_list(store);
    Candidate *const candidates = memory_zeroed((size_t)names.count, sizeof(Candidate));
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        char *const folder = text_format("%s/%s", store, names.list[i]);
        if (regular_folder_is_blank(folder)) {
            erase_if_away(store, folder);
            free(folder);
        } else {
            candidates[count++] = (Candidate){.folder = folder, .standing = standing_of(folder)};
        }
    }
    qsort(candidates, (size_t)count, sizeof(Candidate), lowest_first);
    int excess = count - count_max;
    for (int i = 0; i < count; i++) {
        if (excess > 0 && erase_if_away(store, candidates[i].folder))
            excess--;
        free(candidates[i].folder);
    }
    free(candidates);
    directory_free_names(&names);
    directory_unlock(lock);
}

/* Counting the folders opens none of them. */
static void trim_if_over(const char *store, int folders_max)
{
    Names names = regular_folder_list(store);
    if (names.count > folders_max)
        regulars_trim(store, REGULARS_MAX);
    directory_free_names(&names);
}

static void end_visit(Regular *regular)
{
    directory_unlock(regular->presence);
    free(regular->folder);
    *regular = (Regular){0};
}

bool regulars_arrive(Regular *regular, const char *store, const char *key, Error *error)
{
    *regular = (Regular){0};
    if (!directory_make(store, error))
        return false;
    regular->folder = regular_folder_path(store, key);
    const int lock = directory_lock(store);
    regular->presence = regular_folder_enter(regular->folder, error);
    directory_unlock(lock);
    regular->is_new = regular_folder_is_blank(regular->folder);
    /* Visits that are killed never get to tidy up. */
    if (regular->is_new)
        trim_if_over(store, 2 * REGULARS_MAX);
    if (regular->presence >= 0 && regular_folder_open(regular->folder, key, error))
        return true;
    end_visit(regular);
    return false;
}

bool regulars_forget(Regular *regular, const char *store, Error *error)
{
    assert(regular->folder);
    const int lock = directory_lock(store);
    const bool erased =
        regular_folder_is_in_use(regular->folder, regular->presence)
            ? FAIL(error, "your key is in use in another terminal; quit there, and try again")
            : regular_folder_erase(store, regular->folder, error);
    fsync(lock); /* so that no power cut brings it back */
    directory_unlock(lock);
    if (erased)
        end_visit(regular);
    return erased;
}

void regulars_leave(Regular *regular, const char *store)
{
    if (!regular->folder)
        return;
    if (regular->is_new && !regular_folder_is_blank(regular->folder))
        trim_if_over(store, REGULARS_MAX);
    const int lock = directory_lock(store);
    Error ignored; /* trimming will try again */
    if (!regular_folder_is_in_use(regular->folder, regular->presence) &&
        regular_folder_is_blank(regular->folder))
        regular_folder_erase(store, regular->folder, &ignored);
    end_visit(regular);
    directory_unlock(lock);
}
