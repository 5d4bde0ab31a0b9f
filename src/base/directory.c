#include "base/directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

Names directory_list(const char *directory, const char *pattern)
{
    struct dirent **entries = NULL;
    const int count = directory ? scandir(directory, &entries, NULL, alphasort) : 0;
    Names names = {.list = memory_zeroed(count > 0 ? (size_t)count : 0, sizeof(char *))};
    for (int i = 0; i < count; i++) {
        if (fnmatch(pattern, entries[i]->d_name, FNM_PERIOD) == 0)
            names.list[names.count++] = text_copy(entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

void directory_free_names(Names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->list[i]);
    free(names->list);
    *names = (Names){0};
}

bool directory_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void directory_delete(const char *directory, const char *name)
{
    char *const path = text_format("%s/%s", directory, name);
    unlink(path);
    free(path);
}

void directory_give_to_owner(const char *directory, int fd)
{
    struct stat status;
    /* A file system that refuses this has no owners to lock out. */
    if (geteuid() == 0 && stat(directory, &status) == 0 && status.st_uid != 0)
        (void)!fchown(fd, status.st_uid, status.st_gid);
}

static bool make_one(const char *path)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    const int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0) {
        char *const parent = text_format("%s/..", path);
        directory_give_to_owner(parent, fd);
        free(parent);
        close(fd);
    }
    return true;
}

bool directory_make(const char *path, Error *error)
{
    char *const partial = text_format("%s/", path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(partial, F_OK) != 0 && !make_one(partial))
            made = FAIL(error, "cannot save in %s: %s", partial, strerror(errno));
        *slash = '/';
    }
    free(partial);
    return made;
}

bool directory_is_writable(const char *directory)
{
    char *const scratch = text_copy(directory);
    char *nearest = scratch;
    struct stat status;
    bool found = false;
    while (!(found = stat(nearest, &status) == 0) && errno == ENOENT && strlen(nearest) > 1)
        nearest = dirname(nearest);
    const bool writable = found && S_ISDIR(status.st_mode) && access(nearest, W_OK | X_OK) == 0;
    free(scratch);
    return writable;
}

int directory_lock(const char *directory)
{
    const int fd = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (fd >= 0 && flock(fd, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return fd;
}

void directory_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
