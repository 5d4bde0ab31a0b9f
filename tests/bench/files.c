/* check, the picker and large packs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "core/command.h"
#include "term/tty.h"

static const char SETS[] = "/usr/share/games/lbreakouthd/levels";
enum { LEVELS_MAX = 10000, LARGEST_REAL_SET = 278 };

static void time_check(const char *measure, const char *packs)
{
    static double times[LEVELS_MAX];
    const double started = tty_now();
    const Outcome outcome = scratch_run(scratch_format("brickbird check --play %s", packs));
    const double elapsed = tty_now() - started;
    int count = 0;
    double total = 0;
    for (const char *row = outcome.out;
         count < LEVELS_MAX && (row = strstr(row + 1, "\tcleared\t")); count++)
        total += times[count] = strtod(row + strlen("\tcleared\t"), NULL);
    bench_row(measure, "%.1f million ticks/s; %d levels in %.2f s, %d stuck, median %.0f s of play",
              total * TICKS_PER_SECOND / elapsed / 1e6, count, elapsed,
              scratch_count(outcome.out, "\tstuck\t"), bench_percentile(times, count, 0.5));
}

static void time_picker(void)
{
    setenv("XDG_DATA_DIRS", "/usr/share", true);
    Session *const session = bench_start("brickbird --effects off", (TerminalKind){0}, "Quit");
    session_send(session, "ww\rsss");
    session_settle(session);
    const double sent = tty_now();
    session_send(session, "\r");
    session_await(session, "Type to find", true);
    bench_row("opening the picker, with LBreakout's sets", "%.1f ms",
              1000 * (session->last_read - sent));
    session_close(session);
}

static void time_large_pack(int levels)
{
    FILE *const out = memory_checked(fopen("large.lvl", "w"));
    for (int i = 0; i < levels * 15; i++)
        fputs(i % 15 ? "@R  B #G  Y  - !W  O  O !W  - Y(W) #G B @R\n"
                     : "; A comment.\nlevel: Title\n",
              out);
    fclose(out);
    const double started = tty_now();
    Session *const session = bench_start("brickbird edit large.lvl", (TerminalKind){0}, "paint");
    bench_row(scratch_format("opening %d levels in the editor", levels), "%.0f ms, %.1f MB",
              1000 * (session->last_read - started),
              session_statistic(session, "status", "VmHWM:") / 1024);
    session_close(session);
}

void bench_files(void)
{
    time_check("check --play --pure classic, 40 times", "--pure $(yes classic | head -n 40)");
    time_check("check --play campaign, 20 times", "$(yes campaign | head -n 20)");
    if (scratch_run(scratch_format("test -d %s", SETS)).status == 0) {
        time_check("check --play, all LBreakoutHD sets", scratch_format("%s/*", SETS));
        time_picker();
    }
    time_large_pack(LARGEST_REAL_SET);
    time_large_pack(10 * LARGEST_REAL_SET);
    time_large_pack(LEVELS_MAX);
}
