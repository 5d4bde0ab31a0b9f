#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/sshd.h"
#include "term/tty.h"

/* A megabyte in all, so that a program which does not pace itself shows as it would for real. */
enum { PARCEL_BYTES = 256, PARCELS = 4096 };

typedef struct {
    int from, to;
    double busy_until;
    unsigned first, end;
    struct {
        double arrives;
        ssize_t length;
        char bytes[PARCEL_BYTES];
    } parcels[PARCELS];
} Direction;

static void take_parcel(Direction *way, double bits_per_second, double delay)
{
    const unsigned slot = way->end++ % PARCELS;
    const ssize_t length = way->parcels[slot].length =
        read(way->from, way->parcels[slot].bytes, PARCEL_BYTES);
    way->busy_until = fmax(way->busy_until, tty_now()) + 8 * (double)length / bits_per_second;
    way->parcels[slot].arrives = way->busy_until + delay;
    if (length <= 0)
        way->from = -1;
}

/* Returns when the next parcel is due. The end of the stream is a parcel too, and ends the relay.
 */
static double deliver(Direction *way)
{
    for (; way->first != way->end; way->first++) {
        const unsigned slot = way->first % PARCELS;
        const ssize_t length = way->parcels[slot].length;
        if (way->parcels[slot].arrives > tty_now())
            return way->parcels[slot].arrives;
        if (length <= 0 || write(way->to, way->parcels[slot].bytes, (size_t)length) != length)
            _exit(0);
    }
    return HUGE_VAL;
}

static void relay(const int ends[2], double bits_per_second, double delay)
{
    Direction *const ways = memory_zeroed(2, sizeof *ways);
    for (int i = 0; i < 2; i++) {
        ways[i].from = ends[i];
        ways[i].to = ends[1 - i];
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    for (;;) {
        const double wait = fmin(fmin(deliver(&ways[0]), deliver(&ways[1])) - tty_now(), 0.9);
        struct pollfd watched[2];
        for (int i = 0; i < 2; i++)
            watched[i] = (struct pollfd){ways[i].end - ways[i].first < PARCELS ? ways[i].from : -1,
                                         POLLIN, 0};
        ppoll(watched, 2, &(struct timespec){0, (long)(fmax(wait, 0) * 1e9)}, NULL);
        for (int i = 0; i < 2; i++)
            if (watched[i].revents)
                take_parcel(&ways[i], bits_per_second, delay);
    }
}

int relay_start(int target_port, double bits_per_second, double round_trip_seconds)
{
    int port = 0;
    const int listener = loopback_listen(&port);
    if (loopback_is_child()) {
        const int client = accept(listener, NULL, NULL);
        relay((const int[]){client, loopback_connect(target_port)}, bits_per_second,
              round_trip_seconds / 2);
    }
    close(listener);
    return port;
}
