/* Seeded random keys, clicks, resizes and signals, starting from every screen. */
#include <signal.h>
#include <stdlib.h>

#include "core/rng.h"
#include "support/screen_checks.h"

static const char *const STARTS[][2] = {
    {"", ""},
    {"", TO_MORE UP UP UP "\r"},
    {"", TO_MORE UP UP UP UP "\r"},
    {"", TO_MORE UP UP UP UP UP "\r"},
    {"", TO_MORE UP UP UP UP UP UP "\r"},
    {"", TO_MORE UP UP UP UP UP UP "\r\t"},
    {"", "c"},
    {"breakout quick.lvl", " "},
    {"breakout storm.lvl --autoplay", ""},
    {"breakout classic --fps 7 --ascii", "?"},
    {"juggle --keys latch --color never", "p"},
    {"flappy", ""},
    {"flappy --rush", " "},
    {"edit quick.lvl", ""},
    {"edit storm.lvl", "\r"},
    {"edit storm.lvl", "6 " RIGHT DOWN " o\t"},
    {"edit quick.lvl", "l"},
    {"edit quick.lvl", "7" UP UP " b"},
    {"edit quick.lvl", "7" UP UP " c" DOWN "\r"},
    {"--kiosk .", ""},
    {"--kiosk .", TO_MORE UP UP UP "\r"},

    {"duel", ""},
    {"race --players 2", ""},
    {"duel --players 2", ""},
    {"duel", "\r"},
    {"race --autoplay", ""},
    {"endless", " "},
    {"edit typo.lvl", "."},
    {"typo.lvl", ""},
    {"watch", ""},
    {"watch Ann", ""},

};

/* No slash, so that whatever is saved stays in the test's own directory. */
static const char *const KEYS[] = {
    UP,        DOWN,     LEFT,     RIGHT,    UP,         DOWN,           LEFT,       RIGHT,
    " ",       " ",      "\r",     "\r",     ESCAPE,     "\014",         "\177",     "\033[5~",
    "\033[6~", "\033[H", "\033[F", "\033[O", "\033[97u", "\033[97;1:3u", "\033[?1u", "\033[0n",
    "\033[",   "é",      "日",     "\377",   "\032",
};
static const char LETTERS[] = "acdeiklmnopqrstuvwxyKC?,.<>1234567\t";

static void act_at_random(Session *session, Rng *rng)
{
    const int roll = rng_below(rng, 100);
    if (roll < 42) {
        session_send(session, KEYS[rng_below(rng, COUNT_OF(KEYS))]);
    } else if (roll < 70) {
        session_send(session, (char[]){LETTERS[rng_below(rng, sizeof LETTERS - 1)], '\0'});
    } else if (roll < 94) {
        static const int CODES[] = {0, 0, 2, 32, 35, 64, 65};
        const int code = CODES[rng_below(rng, COUNT_OF(CODES))];
        const int column = rng_below(rng, session->kind.columns + 3);
        const int line = rng_below(rng, session->kind.rows + 3);
        session_send(session, scratch_format("\033[<%d;%d;%d%c", code, column, line,
                                             rng_chance(rng, 0.8) ? 'M' : 'm'));
    } else if (roll < 98) {
        const bool fits = rng_chance(rng, 0.9);
        const int columns = (fits ? 40 : 1) + rng_below(rng, 100);
        session_resize(session, columns, (fits ? 14 : 1) + rng_below(rng, 30));
    } else {
        kill(session->pid, roll == 98 ? SIGTSTP : SIGSTOP);
        kill(session->pid, SIGCONT);
    }
    session_pass(session, rng_chance(rng, 0.02) ? 0.1 : 0.002);
}

static void furnish_home(void)
{
    static const char *const SAMPLES[][2] = {{"storm.lvl", "storm.lvl"},
                                             {"ssh-user-auth", "auth"},
                                             {"scores.v1", ".local/state/brickbird/scores"},
                                             {"run.v1", ".local/state/brickbird/runs/1"},
                                             {"run.v1", ".local/state/brickbird/runs/2"}};
    for (int i = 0; i < COUNT_OF(SAMPLES); i++)
        scratch_write(SAMPLES[i][1],
                      scratch_read(scratch_source(scratch_format("tests/data/%s", SAMPLES[i][0]))));
    scratch_write("quick.lvl", EASY_WIN);
    scratch_write("typo.lvl", EASY_WIN "; Why.\nlevel:\nRx\n" EASY_WIN);
    scratch_write(".config/brickbird/settings", "brickbird settings 1\nname: Ann\n");
}

/* False if the program has quit. It also lets go of the terminal for a moment after Ctrl-Z. */
static bool plays_on(Session *session)
{
    UNTIL(session,
          session_has_ended(session) || (session_has_caught_up(session) && session->reports_mouse))
        session_read(session, 0.001);
    return !session->ended;
}

static void expect_clean_end(Session *session, int wanted_status)
{
    const int status = session_finish(session);
    ck_assert_msg(status == wanted_status, "status %d:\n%.2500s", status,
                  session->output + (session->bytes > 2500 ? session->bytes - 2500 : 0));
    screen_expect_restored(session);
    session_close(session);
}

static Session *start(int row, TerminalKind kind)
{
    Session *const session =
        session_start(scratch_format("brickbird --seed 1 %s", STARTS[row][0]), kind);
    AWAIT(session, session->reports_mouse);
    session_send(session, STARTS[row][1]);
    EXPECT(plays_on(session));
    return session;
}

/* The same session, or a new one if the last action made the program quit. */
static Session *keep_alive(Session *session, int row, TerminalKind kind)
{
    if (plays_on(session))
        return session;
    expect_clean_end(session, 0);
    return start(row, kind);
}

/* RANDOM_PLAY_SEED chooses other games. */
TEST_EACH(random_play_never_crashes_or_hangs_and_gives_the_terminal_back, COUNT_OF(STARTS))
{
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};
    const char *const chosen = getenv("RANDOM_PLAY_SEED");
    Rng rng = {(uint64_t)(chosen ? strtoull(chosen, NULL, 10) << 8 : 0) + (uint64_t)row};
    furnish_home();
    if (strstr(STARTS[row][0], "watch"))
        session_start("brickbird endless --autoplay --effects off --fps 1",
                      (TerminalKind){.silent = true});

    for (int visit = 0; visit < 3; visit++) {
        const TerminalKind kind = {.kitty = visit == 1};
        setenv("SSH_USER_AUTH", visit > 0 ? "auth" : "", true); /* a kiosk's regular */
        Session *session = start(row, kind);

        for (int i = 0; i < 150; i++) {
            act_at_random(session, &rng);
            session = keep_alive(session, row, kind);
        }
        /* A last Esc may still be waiting to count as a key, and could quit before the signal. */
        session_send(session, "\014");
        session = keep_alive(session, row, kind);
        kill(session->pid, ENDINGS[visit]);
        expect_clean_end(session, 128 + ENDINGS[visit]);
    }
}
