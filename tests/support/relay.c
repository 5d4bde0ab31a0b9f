#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/scratch.h"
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

static void take_parcel(Direction *way, Relay *link)
{
    const double delay = (link->round_trip + link->jitter * fabs(sin(5 * tty_now()))) / 2;
    const unsigned slot = way->end++ % PARCELS;
    const ssize_t length = way->parcels[slot].length =
        read(way->from, way->parcels[slot].bytes, PARCEL_BYTES);
    way->busy_until = fmax(way->busy_until, tty_now()) + 8 * (double)length / link->bits_per_second;
    way->parcels[slot].arrives = way->busy_until + delay;
    link->most_queued =
        fmax(link->most_queued, (way->busy_until - tty_now()) * link->bits_per_second / 8);
    if (length <= 0)
        way->from = -1;
}

/* Returns when the next parcel is due. The end of the stream is a parcel too, and ends the relay.
 */
static double deliver(Direction *way, const Relay *link)
{
    if (link->stalled_until > tty_now())
        return link->stalled_until;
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

static void relay(const int ends[2], Relay *link)
{
    Direction *const ways = memory_zeroed(2, sizeof *ways);
    for (int i = 0; i < 2; i++) {
        ways[i].from = ends[i];
        ways[i].to = ends[1 - i];
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    for (;;) {
        const double wait =
            fmin(fmin(deliver(&ways[0], link), deliver(&ways[1], link)) - tty_now(), 0.9);
        struct pollfd watched[2];
        for (int i = 0; i < 2; i++)
            watched[i] = (struct pollfd){ways[i].end - ways[i].first < PARCELS ? ways[i].from : -1,
                                         POLLIN, 0};
        ppoll(watched, 2, &(struct timespec){0, (long)(fmax(wait, 0) * 1e9)}, NULL);
        for (int i = 0; i < 2; i++)
            if (watched[i].revents)
                take_parcel(&ways[i], link);
    }
}

Relay *relay_open(int target_port, Relay settings)
{
    Relay *const link =
        mmap(NULL, sizeof *link, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (link == MAP_FAILED)
        scratch_die("cannot share memory with the relay");
    *link = settings;
    const int listener = loopback_listen(&link->port);
    if (loopback_is_child()) {
        const int client = accept(listener, NULL, NULL);
        relay((const int[]){client, loopback_connect(target_port)}, link);
    }
    close(listener);
    return link;
}

int relay_start(int target_port, double bits_per_second, double round_trip_seconds)
{
    const Relay settings = {.bits_per_second = bits_per_second, .round_trip = round_trip_seconds};
    return relay_open(target_port, settings)->port;
}
