#include "bench/audience.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "term/tty.h"

enum { ARRIVAL_MILLISECONDS = 4, PICTURE_BYTES = 1000, KEYS_PER_SECOND = 30 };

/* In seconds. */
static const double NOTICE = 0.5; /* in which every terminal learns when play begins */
static const double SETTLING = 3;
static const double MEASURING = 6;
static const double STAGGER = 1; /* from the first visitor's turn to the last's */

/* Shared by all the processes. */
typedef struct {
    atomic_int starting;   /* visitors who have no picture yet */
    _Atomic double begins; /* 0 until none is left */
    Visit visits[];
} Board;

typedef struct {
    double time;
    int seconds;
} ClockReading;

typedef struct {
    Visitor visitor;
    Session *session;
    double next_key; /* when */
    int keys_sent;
    int clock_seconds;
    ClockReading first_change, last_change;
    double longest_gap;
} Terminal;

/* The paddle sweeps, so every tick has something to show. Serving waits until the measuring begins,
 * or the lives would not last. */
static void press_key(Terminal *terminal)
{
    const int beat = terminal->keys_sent++;
    const bool serves = beat >= SETTLING * KEYS_PER_SECOND && beat % (2 * KEYS_PER_SECOND) == 0;
    const int sweep = KEYS_PER_SECOND / (terminal->visitor.has_narrow_court ? 3 : 1);
    const bool leftwards = (beat + sweep / 2) / sweep % 2;
    session_send(terminal->session, serves ? " " : leftwards ? "a" : "d");
    terminal->next_key += 1.0 / KEYS_PER_SECOND;
}

/* The clock has whole seconds, so only the moments at which it changes are exact. */
static void read_clock(Terminal *terminal)
{
    const Session *const session = terminal->session;
    char row[1024] = "";
    vterm_screen_get_text(vterm_obtain_screen(session->vterm), row, sizeof row - 1,
                          (VTermRect){.end_row = 1, .end_col = session->kind.columns});
    const char *const colon = strrchr(row, ':');
    if (!colon || colon == row)
        return;
    const int seconds = 60 * (colon[-1] - '0') + (int)strtol(colon + 1, NULL, 10);
    if (seconds == terminal->clock_seconds)
        return;
    terminal->clock_seconds = seconds;
    terminal->last_change = (ClockReading){.time = session->last_read, .seconds = seconds};
    if (terminal->first_change.time == 0)
        terminal->first_change = terminal->last_change;
}

static void play_until(Terminal *terminal, double end)
{
    Session *const session = terminal->session;
    for (double now; (now = tty_now()) < end;) {
        if (now >= terminal->next_key)
            press_key(terminal);
        const double before = session->last_read;
        if (!session_read(session, fmin(terminal->next_key, end) - now))
            continue;
        terminal->longest_gap = fmax(terminal->longest_gap, session->last_read - before);
        if (terminal->visitor.shows_clock)
            read_clock(terminal);
    }
}

/* The command's totals so far. */
typedef struct {
    double running, queueing; /* seconds */
    double turns;
} Scheduling;

static Scheduling scheduling_of(const Session *session)
{
    char *next = NULL;
    const double running =
        strtod(scratch_read(scratch_format("/proc/%d/schedstat", session->pid)), &next);
    const double queueing = strtod(next, &next);
    return (Scheduling){
        .running = running * 1e-9, .queueing = queueing * 1e-9, .turns = strtod(next, NULL)};
}

static Visit measure(Terminal *terminal)
{
    const Session *const session = terminal->session;
    const long updates = session->updates;
    const Scheduling before = scheduling_of(session);
    const double start = tty_now();
    terminal->first_change = terminal->last_change = (ClockReading){0};
    terminal->longest_gap = 0;
    play_until(terminal, start + MEASURING);

    const double seconds = tty_now() - start;
    const Scheduling after = scheduling_of(session);
    const ClockReading first = terminal->first_change;
    const ClockReading last = terminal->last_change;
    return (Visit){.frames_per_second = (double)(session->updates - updates) / seconds,
                   .longest_gap = fmax(terminal->longest_gap, tty_now() - session->last_read),
                   .speed = last.time > first.time
                                ? abs(last.seconds - first.seconds) / (last.time - first.time)
                                : 0,
                   .processor_share = (after.running - before.running) / seconds,
                   .mean_wait =
                       (after.queueing - before.queueing) / fmax(after.turns - before.turns, 1)};
}

/* `phase` is from 0 to 1, and keeps the visitors from all acting at the same moment. */
static Visit attend(Visitor visitor, Board *board, double phase)
{
    Session *const session =
        session_start(visitor.command, (TerminalKind){.blind = !visitor.shows_clock});
    Terminal terminal = {.visitor = visitor, .session = session, .next_key = HUGE_VAL};
    while (session->bytes < PICTURE_BYTES && session_read(session, 10))
        continue;
    if (--board->starting == 0)
        board->begins = tty_now() + NOTICE;
    for (const double deadline = session_deadline(); board->begins == 0;) {
        if (tty_now() > deadline)
            scratch_die("%d visitors have not started", board->starting);
        play_until(&terminal, tty_now() + NOTICE);
    }

    const double begins = board->begins + phase * STAGGER;
    if (visitor.steers)
        terminal.next_key = begins;
    play_until(&terminal, begins + SETTLING);
    Visit visit = measure(&terminal);
    play_until(&terminal, board->begins + SETTLING + MEASURING + STAGGER);

    visit.private_megabytes = session_statistic(session, "smaps_rollup", "Private_Dirty:") / 1024;
    session_send(session, "\003");
    while (session_read(session, 1))
        continue;
    session_close(session);
    return visit;
}

void audience_measure(const Visitor *visitors, int count, Visit *visits)
{
    const size_t visit_bytes = (size_t)count * sizeof *visits;
    Board *const board = mmap(NULL, sizeof *board + visit_bytes, PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED)
        scratch_die("cannot share memory");
    pid_t *const terminals = memory_zeroed((size_t)count, sizeof *terminals);
    board->starting = count;
    for (int i = 0; i < count; i++) {
        terminals[i] = fork();
        if (terminals[i] < 0)
            scratch_die("cannot start terminal %d; see ulimit -u", i + 1);
        if (terminals[i] == 0) {
            setsid();
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            poll(NULL, 0, i * ARRIVAL_MILLISECONDS);
            board->visits[i] = attend(visitors[i], board, (double)i / count);
            _exit(EXIT_SUCCESS);
        }
    }
    for (int i = 0, status = 0; i < count; i++)
        if (waitpid(terminals[i], &status, 0) < 0 || status != 0)
            scratch_die("terminal %d failed", i + 1);
    memcpy(visits, board->visits, visit_bytes);
    free(terminals);
    munmap(board, sizeof *board + visit_bytes);
}
