#include "store/regular_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "store/directories.h"
#include "store/record.h"
#include "store/regular_names.h"

static const RecordFormat FORMAT = {.kind = "key", .version = 1};
static const char KEY_FILE[] = "key";

char *regular_folder_path(const char *store, const char *key)
{
    return text_format("%s/%016" PRIx64, store, file_hash_of_text(key));
}

Names regular_folder_list(const char *store)
{
    return directory_list(store, "[0-9a-f]???????????????");
}

/* The mark is a byte lock, which is apart from the flock() that saving takes on the folder. */
int regular_folder_enter(const char *folder, Error *error)
{
    if (!directory_make(folder, error))
        return -1;
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0 && fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_RDLCK}) == 0)
        return fd;
    error_set(error, "cannot lock %s: %s", folder, strerror(errno));
    directory_unlock(fd);
    rmdir(folder); /* if it is new */
    return -1;
}

bool regular_folder_is_in_use(const char *folder, int presence)
{
    const int fd = presence >= 0 ? presence : open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct flock lock = {.l_type = F_WRLCK};
    const bool is_free = fd >= 0 && fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
    if (fd != presence)
        directory_unlock(fd);
    return !is_free;
}

static bool write_key(const char *folder, const char *key, Error *error)
{
    Replacement replacement;
    if (!record_begin(&replacement, &FORMAT, folder, KEY_FILE, error))
        return false;
    fprintf(replacement.out, "%s\n", key);
    return replacement_finish(&replacement, error);
}

static bool match_key(const char *folder, const char *key, Error *error)
{
    char *stored = NULL;
    int version = 0;
    if (!record_read_whole(&FORMAT, folder, KEY_FILE, &stored, &version, error))
        return false;
    if (!stored && regular_folder_is_blank(folder))
        return write_key(folder, key, error);
    const bool matches = stored && strcmp(text_trim(stored), key) == 0;
    free(stored);
    return matches || FAIL(error, "%s does not hold your key", folder);
}

bool regular_folder_open(const char *folder, const char *key, Error *error)
{
    const int lock = directory_lock(folder);
    const bool opened = match_key(folder, key, error);
    if (opened)
        utimensat(AT_FDCWD, folder, NULL, 0);
    directory_unlock(lock);
    return opened;
}

bool regular_folder_is_blank(const char *folder)
{
    Names files = directory_list(folder, "*");
    bool is_blank = true;
    for (int i = 0; is_blank && i < files.count; i++)
        is_blank = strcmp(files.list[i], KEY_FILE) == 0 || strcmp(files.list[i], RUNS_FOLDER) == 0;
    directory_free_names(&files);
    if (!is_blank)
        return false;
    char *const path = text_format("%s/" RUNS_FOLDER, folder);
    Names runs = directory_list(path, "*");
    is_blank = runs.count == 0;
    directory_free_names(&runs);
    free(path);
    return is_blank;
}

void regular_folder_read_times(const char *folder, time_t *first, time_t *last)
{
    char *const key_file = text_format("%s/%s", folder, KEY_FILE);
    struct stat status;
    *last = stat(folder, &status) == 0 ? status.st_mtime : 0;
    *first = stat(key_file, &status) == 0 ? status.st_mtime : *last;
    free(key_file);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void remove_tree(const char *path)
{
    enum { OPEN_DIRECTORIES_MAX = 4 };
    nftw(path, remove_entry, OPEN_DIRECTORIES_MAX, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

bool regular_folder_erase(const char *store, const char *folder, Error *error)
{
    char *const erased = text_format("%s/.erased", store);
    remove_tree(erased); /* what a crash has left */
    const bool moved =
        rename(folder, erased) == 0 || FAIL(error, "cannot erase %s: %s", folder, strerror(errno));
    if (moved) {
        regular_names_release(store, folder, erased);
        remove_tree(erased);
    }
    free(erased);
    return moved;
}
