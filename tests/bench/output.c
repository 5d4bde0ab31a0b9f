/* Bytes, updates, CPU, wake-ups and memory, scene by scene. */

#include "base/memory.h"
#include "bench/bench.h"
#include "term/tty.h"

static const double SECONDS = 10, LONG_SECONDS = 40;

typedef enum { HANDS_OFF, HANDS_OFF_LONG, HANDS_SWEEP, HANDS_TAP, HANDS_BROWSE, HANDS_PAINT } Hands;

typedef struct {
    const char *measure, *command;
    Hands hands;
    int columns, rows;
    const char *first_keys;
} Scene;

#define BREAKOUT "brickbird breakout classic --seed 1 "
#define CAMPAIGN "brickbird breakout campaign --level 10 --seed 1 --autoplay "
#define FLAPPY "brickbird flappy --seed 1 "
#define RUSH "brickbird rush --seed 1 --autoplay "
#define JUGGLE "brickbird juggle --seed 1 --autoplay "
#define WALL "brickbird endless --seed 1 --autoplay "
#define TODAY "brickbird daily --autoplay "
#define DUEL "brickbird duel --seed 1 --autoplay "
#define RACE "brickbird race --seed 1 --autoplay "
#define TITLE "brickbird --seed 1 "
#define STORM "brickbird breakout storm.lvl --seed 1 --autoplay "
#define RGB "--color 24bit"

static const Scene SCENES[] = {
    {"24-bit: breakout classic", BREAKOUT "--autoplay " RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: breakout campaign, 40 s", CAMPAIGN RGB, HANDS_OFF_LONG, 80, 24, ""},
    {"24-bit: endless, 40 s", WALL RGB, HANDS_OFF_LONG, 80, 24, ""},
    {"24-bit: daily", TODAY RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: rush", RUSH RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: flappy", FLAPPY RGB, HANDS_TAP, 80, 24, ""},
    {"24-bit: juggle", JUGGLE RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: duel, 40 s", DUEL RGB, HANDS_OFF_LONG, 80, 24, ""},
    {"24-bit: race of four", RACE RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: waiting for a rival", "brickbird duel " RGB, HANDS_OFF, 80, 24, ""},
    {"24-bit: title, browsing", TITLE RGB, HANDS_BROWSE, 80, 24, ""},
    {"24-bit: paused", BREAKOUT "--autoplay " RGB, HANDS_OFF, 80, 24, "p"},
    {"24-bit, 200x50: breakout classic", BREAKOUT "--autoplay " RGB, HANDS_OFF, 200, 50, ""},
    {"24-bit, 200x50: 32 balls and chained explosions", STORM RGB, HANDS_OFF, 200, 50, ""},
    {"24-bit, 200x50: rush", RUSH RGB, HANDS_OFF, 200, 50, ""},
    {"24-bit, 200x50: juggle", JUGGLE RGB, HANDS_OFF, 200, 50, ""},
    {"24-bit, 200x50: duel", DUEL RGB, HANDS_OFF, 200, 50, ""},
    {"24-bit, 200x50: title, browsing", TITLE RGB, HANDS_BROWSE, 200, 50, ""},
    {"24-bit, 400x100: breakout classic", BREAKOUT "--autoplay " RGB, HANDS_OFF, 400, 100, ""},
    {"24-bit, 400x100: rush", RUSH RGB, HANDS_OFF, 400, 100, ""},
    {"256: breakout classic", BREAKOUT "--autoplay", HANDS_OFF, 80, 24, ""},
    {"256: breakout classic, sweeping", BREAKOUT, HANDS_SWEEP, 80, 24, ""},
    {"256: breakout campaign, 40 s", CAMPAIGN, HANDS_OFF_LONG, 80, 24, ""},
    {"256: endless, 40 s", WALL, HANDS_OFF_LONG, 80, 24, ""},
    {"256: daily", TODAY, HANDS_OFF, 80, 24, ""},
    {"256: flappy", FLAPPY, HANDS_TAP, 80, 24, ""},
    {"256: rush", RUSH, HANDS_OFF, 80, 24, ""},
    {"256: juggle", JUGGLE, HANDS_OFF, 80, 24, ""},
    {"256: duel, 40 s", DUEL, HANDS_OFF_LONG, 80, 24, ""},
    {"256: race of four", RACE, HANDS_OFF, 80, 24, ""},
    {"256: editor, painting", "brickbird edit classic", HANDS_PAINT, 80, 24, ""},
    {"no effects: breakout classic", BREAKOUT "--effects off --autoplay", HANDS_OFF, 80, 24, ""},
    {"no effects: breakout classic, sweeping", BREAKOUT "--effects off", HANDS_SWEEP, 80, 24, ""},
    {"no effects: flappy", FLAPPY "--effects off", HANDS_TAP, 80, 24, ""},
    {"no effects: juggle, sweeping", "brickbird juggle --effects off", HANDS_SWEEP, 80, 24, ""},
    {"no effects: duel", DUEL "--effects off", HANDS_OFF, 80, 24, ""},
    {"no effects: race of four", RACE "--effects off", HANDS_OFF, 80, 24, ""},
    {"ninvaders, sweeping", "/usr/games/ninvaders", HANDS_SWEEP, 80, 24, " "},
};

/* The keys for one thirtieth of a second. */
static const char *keys_at(Hands hands, int beat)
{
    switch (hands) {
    case HANDS_SWEEP: return beat % 32 == 0 ? " \033OC" : beat / 32 % 2 ? "\033OD" : "\033OC";
    case HANDS_TAP: return beat % 24 == 0 && beat / 96 % 2 ? " " : beat % 48 == 0 ? " " : "";
    case HANDS_BROWSE: return beat % 6 == 0 ? "\033OB" : "";
    case HANDS_PAINT: return beat % 6 ? "" : beat / 78 % 2 ? "\033ODc " : "\033OCc ";
    default: return "";
    }
}

static void act(Session *session, Hands hands, double seconds)
{
    const double start = tty_now();
    for (int beat = 0; beat < seconds * 30; beat++) {
        session_send(session, keys_at(hands, beat));
        session_pass(session, start + (beat + 1) / 30.0 - tty_now());
    }
}

const char BENCH_OUTPUT_HEAD[] =
    "| Scene | B/s | Updates/s | B/update | CPU % | Wake-ups/s | Peak MB |\n"
    "|---|--:|--:|--:|--:|--:|--:|";

static void measure(const Scene *scene)
{
    scratch_run("rm -rf .local"); /* or the last scene's saved run or draft would be offered */
    Session *const session =
        session_start(scene->command, (TerminalKind){scene->columns, scene->rows, .blind = true});
    session_pass(session, 1);
    session_send(session, scene->first_keys);
    /* Long enough for the sky to fill with berries, and the storm with balls. */
    act(session, scene->hands == HANDS_SWEEP ? HANDS_OFF : scene->hands,
        scene->hands == HANDS_SWEEP ? 0.5 : 4);

    const double seconds = scene->hands == HANDS_OFF_LONG ? LONG_SECONDS : SECONDS;
    const Session before = *session;
    const double cpu = bench_cpu_seconds(session);
    const double wakes = session_statistic(session, "status", "\nvoluntary_ctxt_switches:");
    act(session, scene->hands, seconds);
    const double bytes = (double)(session->bytes - before.bytes);
    const double updates = (double)(session->updates - before.updates);
    bench_row(scene->measure, "%s | %.0f | %s | %.2f | %.0f | %.1f", bench_grouped(bytes / seconds),
              updates / seconds, bench_grouped(updates > 0 ? bytes / updates : 0),
              100 * (bench_cpu_seconds(session) - cpu) / seconds,
              (session_statistic(session, "status", "\nvoluntary_ctxt_switches:") - wakes) /
                  seconds,
              session_statistic(session, "status", "VmHWM:") / 1024);
    session_close(session);
}

void bench_output(void)
{
    scratch_write("storm.lvl", scratch_read(scratch_source("tests/data/storm.lvl")));
    for (int i = 0; i < COUNT_OF(SCENES); i++)
        if (*SCENES[i].command != '/' || scratch_has_program(SCENES[i].command))
            measure(&SCENES[i]);
}
