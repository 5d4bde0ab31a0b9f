#include "lobby/post.h"

#include <assert.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The writer locks the first byte. Each watcher locks one of the others. */
enum { WRITER_BYTE = 0, FIRST_SEAT = 1, SEAT_COUNT = 1 << 30 };
/* An empty file that is younger may be one whose writer is about to lock it. */
static const double UNFINISHED_SECONDS_MAX = 10;

static struct flock lock_on(short type, off_t first, off_t count)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
}

Post post_create(int directory, const char *name, const char *text)
{
    assert(*text && strlen(name) < POST_NAME_BYTES);
    Post post = {.directory = directory,
                 .fd = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
    if (post.fd < 0)
        return (Post){0};
    post.is_open = true;
    snprintf(post.name, sizeof post.name, "%s", name);

    /* Once it is locked, it is for the directory to say who may read it, and not for the umask. */
    const struct flock lock = lock_on(F_WRLCK, WRITER_BYTE, 1);
    if (fcntl(post.fd, F_OFD_SETLK, &lock) != 0 || fchmod(post.fd, 0644) != 0)
        post_close(&post);
    post_append(&post, text, strlen(text));
    return post;
}

bool post_append(Post *post, const void *bytes, size_t size)
{
    if (post->is_open && write(post->fd, bytes, size) != (ssize_t)size)
        post_close(post);
    return post->is_open;
}

void post_touch(const Post *post)
{
    if (post->is_open)
        futimens(post->fd, NULL);
}

void post_hide(Post *post)
{
    if (*post->name)
        unlinkat(post->directory, post->name, 0);
    *post->name = '\0';
}

void post_close(Post *post)
{
    post_hide(post);
    if (post->is_open) {
        /* A child that is saving shares the descriptor, and would keep the lock. */
        const struct flock unlock = lock_on(F_UNLCK, WRITER_BYTE, 1);
        fcntl(post->fd, F_OFD_SETLK, &unlock);
        close(post->fd);
    }
    *post = (Post){0};
}

int post_count_watchers(const Post *post)
{
    /* The system names any one lock in a range, so each one found leaves two ranges to search. */
    struct {
        off_t first, end;
    } ranges[WATCHERS_MAX + 1];
    ranges[0].first = FIRST_SEAT;
    ranges[0].end = FIRST_SEAT + SEAT_COUNT;
    int count = 0;
    for (int left = post->is_open ? 1 : 0; left > 0 && count < WATCHERS_MAX;) {
        const off_t first = ranges[--left].first;
        const off_t end = ranges[left].end;
        struct flock found = lock_on(F_WRLCK, first, end - first);
        if (first >= end || fcntl(post->fd, F_OFD_GETLK, &found) != 0 || found.l_type == F_UNLCK ||
            found.l_len != 1)
            continue;
        count++;
        ranges[left++].end = found.l_start;
        ranges[left].first = found.l_start + 1;
        ranges[left++].end = end;
    }
    return count;
}

int post_open(int directory, const char *name)
{
    const int fd =
        openat(directory, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)))
        return fd;
    close(fd);
    return -1;
}

bool post_has_writer(int fd)
{
    struct flock lock = lock_on(F_RDLCK, WRITER_BYTE, 1);
    return fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void post_watch(int fd, uint32_t seat)
{
    const struct flock lock = lock_on(F_RDLCK, FIRST_SEAT + seat % SEAT_COUNT, 1);
    fcntl(fd, F_OFD_SETLK, &lock);
}

double post_age(int directory, const char *name)
{
    const int fd = post_open(directory, name);
    if (fd < 0)
        return HUGE_VAL;
    struct stat status = {0};
    struct timespec now;
    fstat(fd, &status);
    clock_gettime(CLOCK_REALTIME, &now);
    const double age = (double)(now.tv_sec - status.st_mtim.tv_sec) +
                       (double)(now.tv_nsec - status.st_mtim.tv_nsec) * 1e-9;
    const bool has_writer = post_has_writer(fd);
    close(fd);
    if (!has_writer && (status.st_size > 0 || age > UNFINISHED_SECONDS_MAX))
        unlinkat(directory, name, 0);
    return has_writer ? age : HUGE_VAL;
}
