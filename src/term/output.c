#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/signals.h"

enum { STUCK_MILLISECONDS = 1000 };

static struct {
    int own_fd; /* the terminal opened afresh, or -1 */
    char *queue;
    size_t sent, length; /* the queue's unsent bytes lie between these */
} output = {.own_fd = -1};

/* Standard output shares O_NONBLOCK with the shell, which would be left with it after a kill. */
void output_open(void)
{
    const char *const path = ttyname(STDOUT_FILENO);
    output.own_fd = path ? open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
}

void output_close(void)
{
    if (output.own_fd >= 0)
        close(output.own_fd);
    free(output.queue);
    output.own_fd = -1;
    output.queue = NULL;
    output.sent = output.length = 0;
}

/* After su, the terminal is another user's and cannot be opened. The flag is then set on the shared
 * descriptor, but only for the moment of the write. */
static ssize_t write_shared(const char *bytes, size_t length)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes, length);
    const int cause = errno;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    errno = cause;
    return written;
}

/* Returns how many bytes the terminal took, or -1 if it is gone. */
static ssize_t write_some(const char *bytes, size_t length)
{
    const ssize_t written =
        output.own_fd >= 0 ? write(output.own_fd, bytes, length) : write_shared(bytes, length);
    return written < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : written;
}

static size_t write_or_hang_up(const char *bytes, size_t length)
{
    const ssize_t written = write_some(bytes, length);
    if (written >= 0)
        return (size_t)written;
    if (!signals_ending())
        raise(SIGHUP);
    return length;
}

bool output_is_queued(void)
{
    return output.sent < output.length;
}

void output_send(const char *bytes, size_t length)
{
    size_t written = 0;
    if (!output_is_queued()) {
        output.sent = output.length = 0;
        written = write_or_hang_up(bytes, length);
    }
    const size_t rest = length - written;
    if (rest == 0)
        return;
    output.queue = memory_checked(realloc(output.queue, output.length + rest));
    memcpy(output.queue + output.length, bytes + written, rest);
    output.length += rest;
}

void output_send_text(const char *text)
{
    output_send(text, strlen(text));
}

void output_resume(void)
{
    if (output_is_queued())
        output.sent += write_or_hang_up(output.queue + output.sent, output.length - output.sent);
}

static bool write_patiently(const char *bytes, size_t length)
{
    struct pollfd watched = {.fd = STDOUT_FILENO, .events = POLLOUT};
    for (size_t sent = 0; sent < length;) {
        const ssize_t written = write_some(bytes + sent, length - sent);
        if (written < 0 || (written == 0 && poll(&watched, 1, STUCK_MILLISECONDS) <= 0))
            return false;
        sent += (size_t)written;
    }
    return true;
}

bool output_flush(const char *text)
{
    const bool emptied = !output_is_queued() ||
                         write_patiently(output.queue + output.sent, output.length - output.sent);
    output.sent = output.length;
    return emptied && write_patiently(text, strlen(text));
}

void output_discard(void)
{
    output.sent = output.length;
    tcflush(STDOUT_FILENO, TCOFLUSH);
}
