#include "store/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/directory.h"
#include "base/text.h"

static bool is_deleted(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && status.st_nlink == 0;
}

static bool take_file(Claim *claim, const char *directory, const char *file)
{
    *claim = (Claim){0};
    char *const path = text_format("%s/%s", directory, file);
    bool is_held = false;
    for (int fd; !claim->path && !is_held &&
                 (fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666)) >= 0;) {
        is_held = flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        /* The last holder may have deleted this file just before letting go of it. */
        if (is_held || is_deleted(fd)) {
            close(fd);
        } else {
            directory_give_to_owner(directory, fd);
            *claim = (Claim){.path = text_copy(path), .fd = fd};
        }
    }
    free(path);
    return !is_held;
}

bool claim_take(Claim *claim, const char *directory, const char *name)
{
    *claim = (Claim){0};
    Error ignored; /* saving will fail too, and say why */
    if (!directory || !directory_make(directory, &ignored))
        return true;
    char *const file = text_format(".%s.claim", name);
    const bool taken = take_file(claim, directory, file);
    free(file);
    return taken;
}

void claim_release(Claim *claim)
{
    if (claim->path) {
        unlink(claim->path);
        close(claim->fd);
        free(claim->path);
    }
    *claim = (Claim){0};
}

void claim_clear_leftovers(const char *directory)
{
    Names names = directory_list(directory, ".*.claim");
    for (int i = 0; i < names.count; i++) {
        Claim claim;
        take_file(&claim, directory, names.list[i]);
        claim_release(&claim);
    }
    directory_free_names(&names);
}
