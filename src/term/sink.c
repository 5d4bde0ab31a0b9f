#include "term/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"

/* The system counts its own records against the buffer. For writes of the size that curses makes,
 * they are up to half as large again as the bytes. */
enum { BUFFER_BYTES = 200000, BUFFER_BYTES_PER_BYTE = 3 };

/* A pipe would be smaller, and shrinks to a page or two when a user has many. */
bool sink_open(Sink *sink, size_t capacity_min, Error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        error_set(error, "cannot make a frame buffer: %s; see ulimit -n", strerror(errno));
        return false;
    }
    int size = BUFFER_BYTES;
    setsockopt(ends[0], SOL_SOCKET, SO_RCVBUF, &size, sizeof size);
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &size, sizeof size);
    getsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &size, &(socklen_t){sizeof size});
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    const size_t capacity = (size_t)size / BUFFER_BYTES_PER_BYTE;
    *sink = (Sink){.file = memory_checked(fdopen(ends[1], "w")),
                   .reading_fd = ends[0],
                   .capacity = capacity,
                   .bytes = memory_checked(malloc(capacity))};
    if (capacity >= capacity_min)
        return true;
    error_set(error,
              "a socket holds only %d bytes here, too few for a frame buffer; raise "
              "net.core.wmem_max",
              size);
    sink_close(sink);
    return false;
}

void sink_close(Sink *sink)
{
    fclose(sink->file);
    close(sink->reading_fd);
    free(sink->bytes);
}

size_t sink_take(Sink *sink)
{
    const ssize_t length = read(sink->reading_fd, sink->bytes, sink->capacity);
    return length > 0 ? (size_t)length : 0;
}
