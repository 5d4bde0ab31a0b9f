/* Slot N is a lock on byte N of the directory itself, so there is no file to own or to clean up.
 * The locks belong to the descriptor: a process's own would go when a save closed the directory. */
#include "store/visitors.h"

#include <assert.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static struct flock lock_on(int slot, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = slot, .l_len = 1};
}

static bool is_taken(int fd, int slot)
{
    struct flock lock = lock_on(slot, F_WRLCK);
    return fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* -1 if there is none. Each try searches all the locks, so newcomers begin at different slots. */
static int find_free_slot(int fd, int slot_count)
{
    const int first = getpid() % slot_count;
    for (int i = 0; i < slot_count; i++)
        if (!is_taken(fd, (first + i) % slot_count))
            return (first + i) % slot_count;
    return -1;
}

bool visitors_admit(const char *directory, int slot_count)
{
    assert(slot_count > 0);
    const int fd = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return true;

    /* A directory takes only shared byte locks, so newcomers must choose their slots in turn. */
    flock(fd, LOCK_EX);
    const int slot = find_free_slot(fd, slot_count);
    if (slot < 0) {
        close(fd);
        return false;
    }
    const struct flock lock = lock_on(slot, F_RDLCK);
    fcntl(fd, F_OFD_SETLK, &lock);
    flock(fd, LOCK_UN);
    return true;
}
