/* Whatever the terminal is, and whatever happens to it. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <regex.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/screen_checks.h"
#include "term/tty.h"

enum { ANY_COLOUR = 1 << 24 };

static const struct {
    const char *environment, *options;
    int colours;
    bool blocks;
} TERMINALS[] = {
    {"TERM=xterm-256color", "", 256, true},
    {"TERM=tmux-256color", "", 256, true},
    {"TERM=xterm", "", 8, true},
    {"TERM=screen", "", 8, true},
    {"TERM=linux", "", 8, false},
    {"TERM=vt100", "", 0, false},
    {"TERM=xterm COLORTERM=truecolor", "", ANY_COLOUR, true},
    {"TERM=too-new-for-this-machine", "", 256, true},
    {"TERM=xterm-direct", "", ANY_COLOUR, true},
    {"LANG=C", "", 256, false},
    {"LANG=xx_XX.UTF-8", "", 256, true},
    {"LANG=xx_XX.ISO-8859-1", "", 256, false},
    {"LANG=C.UTF-8 LC_ALL=POSIX", "", 256, false},
    {"NO_COLOR=1", "", 0, true},
    {"NO_COLOR=1", "--color always", 256, true},
    {"NO_COLOR=", "--ascii", 256, false},
    {"", "--color never --ascii", 0, false},
};

static int colours_used(const Session *session)
{
    int highest = -1;
    for (int cell = 0; cell < 80 * 24; cell++) {
        const VTermScreenCell seen = session_cell(session, cell % 80, cell / 80);
        if (VTERM_COLOR_IS_RGB(&seen.bg) && !VTERM_COLOR_IS_DEFAULT_BG(&seen.bg))
            return ANY_COLOUR;
        if (VTERM_COLOR_IS_INDEXED(&seen.bg) && seen.bg.indexed.idx > highest)
            highest = seen.bg.indexed.idx;
    }
    return highest < 0 ? 0 : highest < 8 ? 8 : 256;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void watch_updates(Session *session, int count)
{
    const long before = session->updates;
    AWAIT(session, session->updates >= before + count);
}

static void expect_equal_to_a_fresh_drawing(Session *session)
{
    AWAIT_IDLE(session);
    const char *const before = screen_snapshot(session);
    const size_t bytes = session->bytes;
    session_send(session, "\014");
    AWAIT_IDLE(session);
    EXPECT(session->bytes > bytes);
    const char *const after = screen_snapshot(session);
    size_t same = 0;
    while (before[same] && before[same] == after[same])
        same++;
    ck_assert_msg(!before[same], "cell %d was %.40s, and is %.40s when drawn afresh",
                  scratch_count(before, " ") - scratch_count(before + same, " "), before + same,
                  after + same);
}

TEST_EACH(it_chooses_colours_and_glyphs_by_itself_and_plays, COUNT_OF(TERMINALS))
{
    scratch_write("p.lvl", "level: Café 日本\n35,200,5,25,10,\nR@B#G*O+GYYYYYY&C=S!W\n");
    Session *const session =
        screen_start_without_lag(scratch_format("env %s brickbird breakout p.lvl --seed 1 %s",
                                                TERMINALS[row].environment, TERMINALS[row].options),
                                 "serves");
    AWAIT_IDLE(session);
    ck_assert_int_eq(colours_used(session), TERMINALS[row].colours);
    const int paddle = session_paddle(session);
    session_send(session, "d");
    AWAIT_IDLE(session);
    ck_assert_int_eq(session_paddle(session), paddle + 2 * 8);

    const size_t before_play = session->bytes;
    session_send(session, " ");
    AWAIT_SCORE(session, 10);
    watch_updates(session, 5);
    EXPECT(!strstr(session->output + before_play, "\033[2J") &&
           !strstr(session->output + before_play, "\033[H\033[J"));
    PRESS_AND_SEE(session, "p", "Resume");
    expect_equal_to_a_fresh_drawing(session);
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0 && is_ascii(session->output) == !TERMINALS[row].blocks);
    screen_expect_restored(session);
}

static bool matches(const char *text, const char *pattern)
{
    regex_t compiled;
    EXPECT(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) == 0);
    const bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static Session *start_idle(const char *command, TerminalKind kind, const char *awaited)
{
    Session *const session = session_start(command, kind);
    SEE(session, awaited);
    AWAIT_IDLE(session);
    return session;
}

TEST_EACH(xterm_and_putty_get_the_colours_that_they_have, 2)
{
    const TerminalKind kind = {.identity = row ? "0;136;0" : "41;379;0", .block_columns = 1};
    Session *const session = start_idle("env TERM=xterm brickbird breakout", kind, "serves");
    ck_assert_int_eq(colours_used(session), ANY_COLOUR);
    EXPECT(!is_ascii(session_screen(session)));
    expect_equal_to_a_fresh_drawing(session);
    ck_assert_int_eq(scratch_count(session->output, "[>c"), 1);
}

TEST(a_terminal_with_wide_blocks_gets_ascii)
{
    Session *const session =
        start_idle("brickbird --effects off", (TerminalKind){.block_columns = 2}, "Quit");
    SEE(session, "Quit");
    EXPECT(is_ascii(session_screen(session)));
}

TEST(screen_is_never_asked_to_erase_in_colour)
{
    Session *const session =
        start_idle("brickbird breakout", (TerminalKind){.identity = "83;40900;0"}, "serves");
    PRESS_AND_SEE(session, "p", "Resume");
    PRESS_AND_SEE(session, "p", "serves");
    ck_assert_int_eq(scratch_count(session->output, "[2J"), 2);
    const char *const second_frame = strstr(strstr(session->output, "[2J") + 1, "[2J");
    EXPECT(!matches(second_frame, "\033\\[[0-9]*[JKXP@]"));
}

static bool has_holes(const Session *session)
{
    for (int cell = 0; cell < 80 * 23; cell++) { /* screen keeps back the last cell */
        const VTermScreenCell seen = session_cell(session, cell % 80, cell / 80);
        if (VTERM_COLOR_IS_DEFAULT_BG(&seen.bg))
            return true;
    }
    return false;
}

TEST(the_sky_is_whole_inside_screen)
{
    harness_require(scratch_has_program("screen"), "screen");
    EXPECT(scratch_run("mkdir -m 700 sockets").status == 0);
    /* Without STY, as over SSH, only its reply gives it away. */
    Session *const session = screen_start("env SCREENDIR=sockets screen -c /dev/null -U -T "
                                          "xterm-256color env -u STY brickbird flappy",
                                          "SCORE");
    PRESS_AND_SEE(session, "p", "Resume");
    AWAIT(session, !has_holes(session));
}

TEST(replies_are_not_keys_and_none_is_left_for_the_shell)
{
    const TerminalKind kind = {.identity = "41;379;0", .block_columns = 1};
    Session *const session = session_start("sh -c 'brickbird; head -n 1 >typed'", kind);
    /* Nothing is read, and so nothing answered, until the game has been told to quit. */
    struct termios modes;
    UNTIL(session, tcgetattr(session->master, &modes) == 0 && !(modes.c_lflag & ICANON))
        usleep(1000);
    session_send(session, "q");
    AWAIT(session, tcgetattr(session->master, &modes) == 0 && modes.c_lflag & ICANON);
    session_send(session, "ls\n");
    EXPECT(session_finish(session) == 0 && strstr(session->output, "[6n"));
    ck_assert_str_eq(scratch_read("typed"), "ls\n");
}

TEST_EACH(a_ball_that_changes_row_is_not_taken_for_a_scroll, 2)
{
    Session *const session = screen_start(
        scratch_format("env TERM=%s brickbird breakout classic --ascii --autoplay --seed 1",
                       row ? "vt100" : "xterm-256color"),
        "SCORE");
    const size_t before = session->bytes;
    watch_updates(session, 60);
    EXPECT(!matches(session->output + before, "\033(\\[[0-9;]*[rLMST]|M)"));
}

static void play_with_little_beyond_posix(void)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_memfd_create, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_eventfd2, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
    };
    const struct sock_fprog program = {.len = COUNT_OF(rules), .filter = rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0)
        execl("/bin/sh", "sh", "-c", "ulimit -f 0; exec brickbird --effects off", NULL);
}

TEST(it_needs_no_memfd_or_eventfd_and_no_room_for_files)
{
    Session *const session =
        start_idle("", (TerminalKind){.instead = play_with_little_beyond_posix}, "Quit");
    kill(session->pid, SIGTERM);
    ck_assert_int_eq(session_finish(session), 128 + SIGTERM);
}

TEST_EACH(scrolling_scenery_leaves_nothing_behind, 5)
{
    static const char *const COMMANDS[] = {"brickbird flappy", "brickbird flappy --effects off",
                                           "env TERM=screen brickbird flappy --rush",
                                           "env TERM=xterm brickbird flappy",
                                           "env TERM=tmux-256color brickbird juggle"};
    Session *const session = screen_start(scratch_format("%s --autoplay", COMMANDS[row]), "SCORE");
    watch_updates(session, 100);
    PRESS_AND_SEE(session, "p", "Resume");
    expect_equal_to_a_fresh_drawing(session);
}

TEST(scrolling_scenery_leaves_nothing_in_a_kiosk_s_margins)
{
    Session *const session = session_start("brickbird --kiosk . flappy --autoplay",
                                           (TerminalKind){.columns = 400, .rows = 110});
    SEE(session, "SCORE");
    session_pass(session, 1.5);
    PRESS_AND_SEE(session, "p", "Resume");
    expect_equal_to_a_fresh_drawing(session);
}

TEST(colour_can_be_turned_off_and_on_while_it_runs)
{
    Session *const session = screen_start("brickbird", "Quit");
    PRESS_AND_SEE(session, TO_MORE UP UP UP "\r" UP UP UP UP UP RIGHT RIGHT, "never");
    AWAIT_IDLE(session);
    ck_assert_int_eq(colours_used(session), 0);
    PRESS_AND_SEE(session, LEFT, "always");
    expect_equal_to_a_fresh_drawing(session);
    ck_assert_int_eq(colours_used(session), 256);
}

TEST(ascii_on_a_vt100_is_a_proper_picture)
{
    Session *const session =
        screen_start_without_lag("env TERM=vt100 brickbird breakout classic --level 5", "serves");
    SEE(session, "[##] [==] [##] [==]");
    SEE(session, "|XX| |XX| [__] [__]");
    SEE(session, "<================>");
    SEE(session, "()");
    SEE(session, "LIVES 3");
}

TEST(any_size_keeps_the_game_and_a_small_one_pauses_it)
{
    static const int SIZES[][2] = {{1, 1},   {39, 24},  {2, 60},  {1000, 500},
                                   {80, 13}, {1200, 3}, {40, 14}, {133, 41}};
    scratch_write("p.lvl", TEN_POINTS);
    Session *const session = screen_start("brickbird breakout p.lvl", "serves");
    PRESS_AND_SEE(session, " ", "SCORE 10");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        session_resize(session, SIZES[i][0], SIZES[i][1]);
        const bool fits = SIZES[i][0] >= 40 && SIZES[i][1] >= 14;
        AWAIT_IDLE(session);
        if (SIZES[i][0] > 20)
            SEE(session, fits ? "Resume" : "Need 40x14");
    }
    SEE(session, "SCORE 10");
    expect_equal_to_a_fresh_drawing(session);
}

TEST(a_resize_in_mid_game_is_followed_without_a_pause)
{
    Session *const session = screen_start("brickbird juggle", "SCORE");
    session_resize(session, 120, 30);
    AWAIT_SCORE(session, 1);
    AWAIT(session, abs(session_paddle(session) - 120) <= 1);
    EXPECT(!strstr(session_screen(session), "Resume"));
}

TEST_EACH(the_terminal_is_restored_after_any_signal, 6)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGQUIT, SIGABRT, SIGSEGV, SIGHUP};
    Session *const session =
        session_start("sh -c 'ulimit -c 0; exec brickbird juggle'", (TerminalKind){.kitty = true});
    SEE(session, "SCORE");
    AWAIT(session, strstr(session->output, "[>31u"));
    kill(session->pid, SIGNALS[row]);
    ck_assert_int_eq(session_finish(session), 128 + SIGNALS[row]);
    EXPECT_WITHIN(session->output, "\033[<u");
    screen_expect_restored(session);
}

TEST_EACH(it_ends_when_the_terminal_goes_even_if_no_signal_comes, 2)
{
    /* The shell stays to lead the session, and so keeps the hang-up signal to itself. */
    Session *const session = screen_start("sh -c 'trap : HUP; brickbird juggle; exit 7'", "SCORE");
    if (row)
        PRESS_AND_SEE(session, "p", "Resume");
    session_close(session);
    ck_assert_int_eq(session_finish(session), 7);
}

TEST_EACH(a_still_screen_has_no_output_and_no_wake_ups, 3)
{
    static const char *const SCREENS[][3] = {{"brickbird flappy", "p", "Resume"},
                                             {"brickbird breakout", "", "serves"},
                                             {"brickbird --effects off", "", "Quit"}};
    Session *const session = screen_start(SCREENS[row][0], row == 2 ? "Quit" : "SCORE");
    PRESS_AND_SEE(session, SCREENS[row][1], SCREENS[row][2]);
    AWAIT_IDLE(session);
    const size_t bytes = session->bytes;
    const double wakes = session_statistic(session, "status", "\nvoluntary_ctxt_switches:");
    session_pass(session, 1);
    EXPECT(session->bytes == bytes &&
           session_statistic(session, "status", "\nvoluntary_ctxt_switches:") == wakes);
}

static Session *start_shell(TerminalKind kind)
{
    Session *const session =
        session_start("env PS1='ready> ' bash --norc --noprofile --noediting -i", kind);
    SEE(session, "ready>");
    return session;
}

TEST_EACH(ctrl_z_gives_the_terminal_back_and_fg_returns_paused, 2)
{
    Session *const session = start_shell((TerminalKind){.kitty = row});
    PRESS_AND_SEE(session, "brickbird flappy --seed 1\n", row ? "SCORE" : "flaps");
    AWAIT(session, !row || strstr(session->output, "[>31u"));
    PRESS_AND_SEE(session, row ? "\033[122;5u" : "\032", "Stopped");
    session_pass(session, 6); /* longer than the game waits before it plays itself */
    screen_expect_restored(session);
    EXPECT(!strstr(session_screen(session), "[0n"));

    PRESS_AND_SEE(session, "fg\n", "Resume");
    SEE(session, "SCORE");
    EXPECT(!strstr(session_screen(session), "AUTOPILOT"));
    AWAIT_IDLE(session);
    ck_assert_int_eq(scratch_count(session->output, "[>31u"), row ? 2 : 0);
    session_send(session, row ? "\033[99;5u" : CTRL_C);
    SEE_NO(session, "Resume");
    SEE(session, "ready>");
    AWAIT_IDLE(session);
    PRESS_AND_SEE(session, "echo status $?\n", "status 130");
    screen_expect_restored(session);
}

TEST(a_suspended_game_can_be_killed)
{
    Session *const session = start_shell((TerminalKind){0});
    PRESS_AND_SEE(session, "brickbird juggle\n", "SCORE");
    PRESS_AND_SEE(session, "\032", "Stopped");
    session_send(session, "kill %1\n");
    /* Bash may not notice until it has waited for some other command. */
    screen_press_until(session, "sleep 0.1\n", "Terminated");
    screen_expect_restored(session);
}

TEST(a_terminal_that_never_answers_still_plays)
{
    Session *const session =
        session_start("env SSH_TTY=/dev/pts/0 brickbird juggle", (TerminalKind){.silent = true});
    AWAIT_SCORE(session, 2);
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0);
    screen_expect_restored(session);
}

/* However slow the machine, the game cannot get ahead of the clock. */
TEST(a_flood_of_keys_neither_hurries_nor_stops_the_game)
{
    const double started = tty_now();
    Session *const session = screen_start("brickbird flappy", "SCORE");
    UNTIL(session, strstr(session_screen(session), "AUTOPILOT")) {
        session_send(session, "dadadadadadadadadadadadadadadadadadadada");
        session_read(session, 0.001);
    }
    ck_assert_double_gt(tty_now() - started, 4.95);
}

TEST(it_plays_inside_tmux)
{
    harness_require(scratch_has_program("tmux"), "tmux");
    Session *const session = screen_start(
        "tmux -u -f /dev/null -S tmux.socket new 'brickbird breakout classic'", "serves");
    SEE(session, "LEVEL 1/7");
    session_send(session, " ");
    AWAIT_SCORE(session, 10);
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0);
}
