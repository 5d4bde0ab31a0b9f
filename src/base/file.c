#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

enum { CHUNK_BYTES = 1 << 14 };

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool copy_text(FILE *in, FILE *out, const char *path, Error *error)
{
    char chunk[CHUNK_BYTES];
    size_t total = 0;
    for (size_t count; (count = fread(chunk, 1, sizeof chunk, in)) > 0;) {
        if (memchr(chunk, '\0', count))
            return FAIL(error, "%s: this is binary or UTF-16, not text; save it as UTF-8", path);
        total += count;
        if (total > FILE_BYTES_MAX)
            return FAIL(error, "%s: larger than the limit of %d MB", path, FILE_MEGABYTES_MAX);
        fwrite(chunk, 1, count, out);
    }
    return !ferror(in) || FAIL(error, "%s: %s", path, strerror(errno));
}

char *file_read_text(const char *path, Error *error)
{
    FILE *const in = fopen(path, "re");
    if (!in) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    const bool read = copy_text(in, out, path, error);
    fclose(in);
    fclose(out);
    if (read)
        return memory_checked(text);
    free(text);
    return NULL;
}

/* The permissions that the file has, or that a new one would get. */
static mode_t mode_for(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

void file_give_to_owner_of(int fd, const char *model)
{
    struct stat status;
    if (geteuid() != 0 || stat(model, &status) != 0)
        return;
    /* Some file systems have no owners, and the file is still worth having. */
    const int refused = fchown(fd, status.st_uid, status.st_gid);
    (void)refused;
}

static bool write_durably(int fd, FilePrinter *print, const void *subject)
{
    FILE *const out = memory_checked(fdopen(fd, "w"));
    print(out, subject);
    bool written = fflush(out) == 0 && !ferror(out) && fsync(fd) == 0;
    if (written && ftell(out) > FILE_BYTES_MAX) { /* it could never be opened again */
        errno = EFBIG;
        written = false;
    }
    return fclose(out) == 0 && written;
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

bool file_replace(const char *path, FilePrinter *print, const void *subject, Error *error)
{
    /* Renaming over a symbolic link would cut it, so go to where it points. */
    char *const resolved = realpath(path, NULL);
    const char *const target = resolved ? resolved : path;
    char *const scratch = text_copy(target);
    const char *const directory = dirname(scratch);
    char *const temporary = text_format("%s/.brickbird-XXXXXX", directory);

    const bool read_only = resolved && access(target, W_OK) != 0;
    const int fd = read_only ? -1 : mkostemp(temporary, O_CLOEXEC);
    if (fd >= 0)
        file_give_to_owner_of(fd, resolved ? target : directory);
    const bool replaced = fd >= 0 && write_durably(fd, print, subject) &&
                          chmod(temporary, mode_for(target)) == 0 && rename(temporary, target) == 0;
    if (replaced) {
        sync_directory(directory);
    } else {
        error_set(error, "cannot save %s: %s", path, strerror(errno));
        if (fd >= 0)
            unlink(temporary);
    }
    free(temporary);
    free(scratch);
    free(resolved);
    return replaced;
}

bool file_can_write_in(const char *directory)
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

bool file_make_directory(const char *path, Error *error)
{
    char *const partial = text_format("%s/", path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0700) != 0 && errno != EEXIST)
            made = FAIL(error, "cannot save in %s: %s", partial, strerror(errno));
        *slash = '/';
    }
    free(partial);
    return made;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

char **file_list(const char *directory, int *count)
{
    struct dirent **entries = NULL;
    const int found = scandir(directory, &entries, is_visible, alphasort);
    *count = found > 0 ? found : 0;
    char **const names = memory_zeroed((size_t)*count, sizeof *names);
    for (int i = 0; i < *count; i++) {
        names[i] = text_copy(entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}
