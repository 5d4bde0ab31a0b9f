#include "base/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

/* A temporary file's name has the writer's process id between these. */
#define PREFIX ".brickbird-"
#define SUFFIX ".tmp"

void replacement_clear_leftovers(const char *directory)
{
    Names names = directory_list(directory, PREFIX "[1-9]*" SUFFIX);
    for (int i = 0; i < names.count; i++) {
        const pid_t writer = (pid_t)strtol(names.list[i] + strlen(PREFIX), NULL, 10);
        if (writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH))
            directory_delete(directory, names.list[i]);
    }
    directory_free_names(&names);
}

/* What root left in the player's own directory was not meant to keep the player out. */
static bool is_write_protected(const char *path, const struct stat *status)
{
    return status->st_uid != 0 && access(path, W_OK) != 0;
}

static bool open_temporary(Replacement *replacement)
{
    struct stat old;
    const bool exists = stat(replacement->target, &old) == 0;
    if (exists && is_write_protected(replacement->target, &old))
        return false;
    const int fd = open(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return false;
    directory_give_to_owner(replacement->directory, fd);
    /* Some file systems refuse these, which is no reason to lose the contents. */
    if (exists && old.st_uid != 0)
        (void)!fchown(fd, old.st_uid, old.st_gid);
    if (exists)
        fchmod(fd, old.st_mode & 0777);
    replacement->out = memory_checked(fdopen(fd, "w"));
    return true;
}

static void free_names(Replacement *replacement)
{
    free(replacement->path);
    free(replacement->target);
    free(replacement->directory);
    free(replacement->temporary);
}

void replacement_abandon(Replacement *replacement)
{
    if (replacement->out)
        fclose(replacement->out);
    unlink(replacement->temporary);
    free_names(replacement);
}

static bool fail(Replacement *replacement, Error *error)
{
    error_set(error, "cannot save %s: %s", replacement->path, strerror(errno));
    replacement_abandon(replacement);
    return false;
}

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    /* Renaming over a symbolic link would cut it, so go to where it points. */
    char *const resolved = realpath(path, NULL);
    *replacement =
        (Replacement){.path = text_copy(path), .target = resolved ? resolved : text_copy(path)};
    char *const scratch = text_copy(replacement->target);
    replacement->directory = text_copy(dirname(scratch));
    free(scratch);
    replacement->temporary =
        text_format("%s/" PREFIX "%ld" SUFFIX, replacement->directory, (long)getpid());

    if (!directory_make(replacement->directory, error)) {
        free_names(replacement);
        return false;
    }
    replacement_clear_leftovers(replacement->directory);
    return open_temporary(replacement) || fail(replacement, error);
}

static bool close_durably(Replacement *replacement)
{
    FILE *const out = replacement->out;
    if (fflush(out) != 0 || ferror(out) || fsync(fileno(out)) != 0)
        return false;
    if (ftell(out) > FILE_BYTES_MAX) { /* it could never be opened again */
        errno = EFBIG;
        return false;
    }
    replacement->out = NULL;
    return fclose(out) == 0;
}

/* A rename survives a power cut only once its directory is on disk. */
static void sync_directory(const char *directory)
{
    const int fd = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool replacement_finish(Replacement *replacement, Error *error)
{
    if (!close_durably(replacement) || rename(replacement->temporary, replacement->target) != 0)
        return fail(replacement, error);
    sync_directory(replacement->directory);
    free_names(replacement);
    return true;
}
