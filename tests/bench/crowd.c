/* Many visitors to one kiosk at once. */
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "store/scores.h"
#include "support/sshd.h"
#include "term/tty.h"

enum { PLAYERS_MAX = 1600, SMOOTH_FRAMES = 55, BEATS_PER_SWEEP = 30 };
static const double SECONDS = 6;

typedef struct {
    int count;
    Session *players[PLAYERS_MAX];
    struct pollfd watched[PLAYERS_MAX];
} Crowd;

/* Each player holds an arrow key, and turns once a second, so every tick has a frame to send. */
static void play(Crowd *crowd, double seconds, bool steering)
{
    const double start = tty_now();
    for (int pressed = 0; tty_now() < start + seconds;) {
        /* The players take turns within each thirtieth of a second. */
        for (; steering && pressed < (tty_now() - start) * 30 * crowd->count; pressed++) {
            const int beat = pressed / crowd->count;
            const bool leftwards = (beat + BEATS_PER_SWEEP / 2) / BEATS_PER_SWEEP % 2;
            session_send(crowd->players[pressed % crowd->count], beat % 60 == 0 ? " "
                                                                 : leftwards    ? "a"
                                                                                : "d");
            if (tty_now() > start + seconds)
                return;
        }
        poll(crowd->watched, (nfds_t)crowd->count, 1);
        for (int i = 0; i < crowd->count; i++)
            if (crowd->watched[i].revents)
                session_read(crowd->players[i], 0);
    }
}

static void gather(Crowd *crowd, const char *command, int count)
{
    for (crowd->count = 0; crowd->count < count;) {
        Session *const player = session_start(command, (TerminalKind){.blind = true});
        while (player->bytes < 1000 && session_read(player, 10))
            continue;
        crowd->players[crowd->count] = player;
        crowd->watched[crowd->count++] = (struct pollfd){.fd = player->master, .events = POLLIN};
        play(crowd, 0.002, false);
    }
    play(crowd, 1, false);
}

/* Returns the frames a second of the player who got the fewest. */
static double measure(const char *how, const char *command, int count, bool local)
{
    static Crowd crowd;
    static long updates_before[PLAYERS_MAX];
    scratch_run("rm -rf arcade; mkdir arcade");
    gather(&crowd, command, count);
    for (int i = 0; i < count; i++)
        updates_before[i] = crowd.players[i]->updates;
    play(&crowd, SECONDS, true);

    double slowest = HUGE_VAL;
    double megabytes = 0;
    for (int i = 0; i < count; i++) {
        slowest = fmin(slowest, (double)(crowd.players[i]->updates - updates_before[i]) / SECONDS);
        megabytes =
            fmax(megabytes,
                 session_statistic(crowd.players[i], "smaps_rollup", "Private_Dirty:") / 1024);
        session_send(crowd.players[i], "\003"); /* all leave together, and their scores go in */
    }
    play(&crowd, 1, false);
    for (int i = 0; i < count; i++)
        session_close(crowd.players[i]);
    const int scores =
        scratch_count(scratch_run("sleep 1; brickbird scores --kiosk arcade").out, "\nbreakout");
    bench_row(scratch_format("%d players %s", count, how),
              "slowest %.0f frames/s, %s%d scores in a table of %d", slowest,
              local ? scratch_format("%.2f MB private each, ", megabytes) : "", scores,
              SCORES_PER_TABLE);
    return slowest;
}

void bench_crowd(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    if (sshd_is_installed()) {
        const int port = sshd_start(sshd_kiosk_config(scratch_format("%s/arcade", getenv("HOME"))));
        measure("through sshd, with their clients",
                scratch_format("%s breakout", sshd_client(port, "-tt")), 100, false);
    }
    setenv("SSH_ORIGINAL_COMMAND", "breakout", true);
    for (int count = 100; count <= PLAYERS_MAX; count += 100)
        if (measure("on ptys", "brickbird --kiosk arcade --visitors 100000", count, true) <
            SMOOTH_FRAMES)
            return;
}
