/* Many visitors to one kiosk at once. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/audience.h"
#include "bench/bench.h"
#include "support/sshd.h"

enum { PLAYERS_MAX = 1000, TIMEKEEPERS = 3 };

#define KIOSK "brickbird --kiosk arcade --visitors 100000 "

/* Only the daily game shows its time, and only the autopilot keeps that running. */
static const Visitor TIMEKEEPER = {.command = KIOSK "daily --autoplay", .shows_clock = true};

static bool is_wanted(const char *measure)
{
    const char *const only = getenv("BRICKBIRD_BENCH_CROWD");
    return !only || strncmp(measure, only, strlen(only)) == 0;
}

/* Prints a row. `are_local` says that the commands are the games themselves, and not clients. */
static void report(const char *measure, const Visitor *players, int count, bool are_local)
{
    static Visitor visitors[PLAYERS_MAX + TIMEKEEPERS];
    static Visit visits[PLAYERS_MAX + TIMEKEEPERS];
    if (!is_wanted(measure))
        return;
    for (int i = 0; i < count + TIMEKEEPERS; i++)
        visitors[i] = i < count ? players[i] : TIMEKEEPER;
    scratch_run("rm -rf arcade; mkdir arcade");
    audience_measure(visitors, count + TIMEKEEPERS, visits);

    double rates[PLAYERS_MAX];
    double gap = 0;
    double wait = 0;
    double megabytes = 0;
    double processor_share = 0;
    double frames_per_second = 0;
    for (int i = 0; i < count; i++) {
        rates[i] = visits[i].frames_per_second;
        gap = fmax(gap, visits[i].longest_gap);
        wait += visits[i].mean_wait / count;
        megabytes = fmax(megabytes, visits[i].private_megabytes);
        processor_share += visits[i].processor_share;
        frames_per_second += rates[i];
    }
    double speed = HUGE_VAL;
    for (int i = count; i < count + TIMEKEEPERS; i++)
        speed = fmin(speed, visits[i].speed);
    const char *const cost =
        scratch_format("keys wait %.1f ms; %.0f µs a frame and %.2f MB private each; ", 1000 * wait,
                       1e6 * processor_share / frames_per_second, megabytes);
    /* A visitor with a key leaves a saved run, or its score if the key has too many. */
    const int scores =
        scratch_count(scratch_run("sleep 3; brickbird scores --kiosk arcade").out, "\nbreakout");
    const int runs = scratch_count(scratch_run("ls arcade/regulars/*/runs").out, "\n");
    bench_row(measure,
              "median %.0f frames/s, slowest %.0f, longest gap %.0f ms; game speed %.0f%%; "
              "%s%d %s",
              bench_percentile(rates, count, 0.5), bench_percentile(rates, count, 0), 1000 * gap,
              100 * speed, are_local ? cost : "", scores + runs,
              are_local ? "scores" : "scores or saved runs");
}

static void report_alike(const char *how, Visitor player, int count, bool are_local)
{
    static Visitor players[PLAYERS_MAX];
    for (int i = 0; i < count; i++)
        players[i] = player;
    report(scratch_format("%s players %s", bench_grouped(count), how), players, count, are_local);
}

static void report_watched(int watchers)
{
    static Visitor visitors[PLAYERS_MAX] = {{.command = KIOSK "breakout --seed 1", .steers = true}};
    static Visit visits[PLAYERS_MAX];
    const char *const measure = scratch_format("one player with %d watchers", watchers);
    if (!is_wanted(measure))
        return;
    for (int i = 1; i <= watchers; i++)
        visitors[i] = (Visitor){.command = KIOSK "watch player"};
    scratch_run("rm -rf arcade; mkdir arcade");
    audience_measure(visitors, 1 + watchers, visits);
    double slowest = HUGE_VAL;
    for (int i = 1; i <= watchers; i++)
        slowest = fmin(slowest, visits[i].frames_per_second);
    bench_row(
        measure, "%.0f frames/s; %.2f%% CPU; keys wait %.2f ms%s", visits[0].frames_per_second,
        100 * visits[0].processor_share, 1000 * visits[0].mean_wait,
        watchers > 0 ? scratch_format("; the slowest watcher has %.0f frames/s", slowest) : "");
}

void bench_crowd(void)
{
    static const int COUNTS[] = {100, 300, 500, PLAYERS_MAX};
    if (sshd_is_installed()) {
        const int port = sshd_start(sshd_kiosk_config(scratch_format("%s/arcade", getenv("HOME"))));
        report_alike("through sshd, with their clients",
                     (Visitor){.command = scratch_format("%s breakout", sshd_client(port, "-tt")),
                               .steers = true},
                     100, false);
    }
    report_watched(0);
    report_watched(50);
    report_alike("in 100 duels",
                 (Visitor){.command = KIOSK "duel", .steers = true, .has_narrow_court = true}, 200,
                 true);
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        report_alike("on ptys", (Visitor){.command = KIOSK "breakout", .steers = true}, COUNTS[i],
                     true);
}
