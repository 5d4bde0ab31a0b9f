/* From a key to the screen, locally and through SSH. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "core/rng.h"
#include "support/sshd.h"
#include "term/tty.h"

enum { SAMPLES_MAX = 400 };

/* Seconds until the paddle is seen to move, or a negative number if this try shows nothing. */
static double time_nudge(Session *player, Session *viewer, int direction)
{
    const int before = session_paddle(viewer);
    const double sent = tty_now();
    session_send(player, direction < 0 ? "," : ".");
    while (before >= 0 && tty_now() - sent < 5) {
        session_read(viewer, 0.1);
        const int now = session_paddle(viewer);
        if (strstr(session_screen(viewer), "No lives left") || abs(now - before) > 12)
            return -1;
        if ((now - before) * direction >= 2)
            return viewer->last_read - sent;
    }
    return before >= 0 ? 5 : -1;
}

static void report_times(const char *measure, double *milliseconds, int count)
{
    bench_row(measure, "median %.2f ms, p99 %.2f ms", bench_percentile(milliseconds, count, 0.5),
              bench_percentile(milliseconds, count, 0.99));
}

/* Keeps a ball in play all the while, and nudges the paddle at uneven moments. */
static void time_nudges(Session *session, double *samples, int count, double rest)
{
    Rng rng = {1};
    for (int taken = 0; taken < count;) {
        const bool over = strstr(session_screen(session), "No lives left");
        session_send(session, over ? "\r" : " ");
        session_pass(session, (over ? 3 : 1) * rest + rng_between(&rng, 0, 1.0 / 30));
        if (!over &&
            (samples[taken] = 1000 * time_nudge(session, session, taken % 2 ? -1 : 1)) >= 0)
            taken++;
    }
}

/* All within the first round. */
static void time_duel(const char *measure, bool on_rival_s_screen)
{
    double samples[SAMPLES_MAX / 4];
    Session *const player = bench_start("brickbird duel --seed 1", (TerminalKind){0}, "Waiting");
    Session *const rival = bench_start("brickbird duel", (TerminalKind){0}, "SEND");
    rival->court_column = rival->kind.columns / 2;
    Rng rng = {1};
    const double first_try = tty_now() + 3.5; /* after the countdown */
    for (int taken = 0; taken < COUNT_OF(samples);) {
        session_pass(on_rival_s_screen ? player : rival, 0.04);
        session_pass(on_rival_s_screen ? rival : player, 0.05 + rng_between(&rng, 0, 1.0 / 30));
        if (tty_now() > first_try &&
            (samples[taken] = 1000 * time_nudge(player, on_rival_s_screen ? rival : player,
                                                taken % 2 ? -1 : 1)) >= 0)
            taken++;
    }
    report_times(measure, samples, COUNT_OF(samples));
    session_close(rival);
    session_close(player);
}

/* From a key to the first byte of any answer, on a screen that is otherwise still. */
static void time_answers(const char *measure, const char *command, const char *awaited,
                         TerminalKind kind)
{
    double samples[SAMPLES_MAX / 4];
    Session *const session = bench_start(command, kind, awaited);

    session_settle(session);
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const double sent = tty_now();
        session_send(session, i % 2 ? "\033[A" : "\033[B");
        session_read(session, 1);
        samples[i] = 1000 * (session->last_read - sent);
        session_pass(session, 0.03);
    }
    report_times(measure, samples, COUNT_OF(samples));
    session_close(session);
}

static void time_start(const char *arguments, const char *last_drawn)
{
    double samples[30];
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const double started = tty_now();
        Session *const session =
            session_start(scratch_format("brickbird %s", arguments), (TerminalKind){0});
        for (const double deadline = session_deadline(); !strstr(session->output, last_drawn);
             session_read(session, 1))
            if (tty_now() > deadline)
                scratch_die("brickbird %s drew no frame:\n%s", arguments, session_screen(session));
        samples[i] = 1000 * (session->last_read - started);
        session_close(session);
    }
    bench_row(
        scratch_format("start to first frame: brickbird%s%s", *arguments ? " " : "", arguments),
        "median %.1f ms", bench_percentile(samples, COUNT_OF(samples), 0.5));
}

void bench_latency(void)
{
    static const struct {
        const char *measure, *command;
        TerminalKind kind;
    } GAMES[] = {
        {"key to output: breakout", "brickbird breakout classic", {0}},
        {"key to output: breakout, 24-bit", "brickbird breakout classic --color 24bit", {0}},
        {"key to output: juggle", "brickbird juggle", {0}},
        {"key to output: 200x50 breakout",
         "brickbird breakout classic",
         {.columns = 200, .rows = 50}}};
    double samples[SAMPLES_MAX];
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Session *const session = bench_start(GAMES[i].command, GAMES[i].kind, "SCORE");
        time_nudges(session, samples, SAMPLES_MAX / 2, 0.09);
        report_times(GAMES[i].measure, samples, SAMPLES_MAX / 2);
        session_close(session);
    }
    time_duel("key to output: duel", false);
    time_duel("key to output: duel, on the rival's screen", true);
    time_answers("key to output: menu", "brickbird --effects off", "Quit", (TerminalKind){0});
    time_answers("key to output: editor", "brickbird edit classic", "paint", (TerminalKind){0});
    time_answers("key to output: 200x50 editor", "brickbird edit classic", "paint",
                 (TerminalKind){.columns = 200, .rows = 50});
    /* A frame this large ends by telling the terminal that it is whole. */
    time_start("breakout classic", "\033[?2026l");
    time_start("breakout classic --color 24bit", "\033[?2026l");
    time_start("", "\033[?2026l");
}

void bench_links(void)
{
    static const struct {
        const char *measure;
        double bits_per_second;
    } LINKS[] = {{"key to screen: 10 Mbit/s, 100 ms round trip", 1e7},
                 {"key to screen: 56 kbit/s, 100 ms round trip", 56000},
                 {"key to screen: 9.6 kbit/s, 100 ms round trip", 9600}};
    if (!sshd_is_installed()) {
        bench_row("key to screen", "skipped: it needs ssh and sshd");
        return;
    }
    const int port = sshd_start("");
    double samples[SAMPLES_MAX / 4];
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        const char *const client =
            sshd_client(relay_start(port, LINKS[i].bits_per_second, 0.1), "-tt");
        Session *const session = bench_start(
            scratch_format("%s %s", client, scratch_built("brickbird breakout classic")),
            (TerminalKind){0}, "serves");
        session_settle(session);
        time_nudges(session, samples, COUNT_OF(samples), 0.3);
        bench_row(LINKS[i].measure, "median %.0f ms, p95 %.0f ms",
                  bench_percentile(samples, COUNT_OF(samples), 0.5),
                  bench_percentile(samples, COUNT_OF(samples), 0.95));
        session_close(session);
    }
}
