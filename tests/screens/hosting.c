/* What one visitor, or one terminal, can cost. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/game.h"
#include "store/scores.h"
#include "store/visitors.h"
#include "support/screen_checks.h"
#include "term/loop.h"
#include "term/signals.h"
#include "term/tty.h"

#define CTRL_L "\014"

enum { NOBODY = 65534, PATIENCE_SECONDS = 20, TICKS_TO_MOVE = 120, STATUS_IDLED_OUT = 100 };

static void expect_turned_away(const char *command)
{
    Session *const session = session_start(command, (TerminalKind){0});
    ck_assert_int_eq(session_finish(session), 1);
    EXPECT_WITHIN(session->output, "the arcade is full");
    EXPECT(!strchr(session->output, '\033'));
    screen_expect_restored(session);
}

TEST(a_full_kiosk_turns_players_away_until_one_is_killed)
{
    Session *const first = screen_start("brickbird --kiosk . --visitors 2", "Quit");
    screen_start("brickbird --kiosk . --visitors 2 juggle", "SCORE");
    expect_turned_away("brickbird --kiosk . --visitors 2");
    expect_turned_away("brickbird --kiosk . --visitors 2 flappy");
    EXPECT(scratch_run("brickbird --kiosk . --visitors 2 scores").status == 0);
    kill(first->pid, SIGKILL);
    ck_assert_int_eq(session_finish(first), 128 + SIGKILL);
    screen_start("brickbird --kiosk . --visitors 2", "Quit");
}

TEST(a_kiosk_admits_300_by_default)
{
    for (int i = 0; i < 299; i++)
        EXPECT(visitors_admit(".", 299));
    screen_start("brickbird --kiosk .", "Quit");
    expect_turned_away("brickbird --kiosk .");
}

TEST(root_leaves_no_file_that_locks_the_kiosk_s_owner_out)
{
    harness_require(getuid() == 0, "root");
    scratch_write("arcade/levels/ten.lvl", TEN_POINTS);
    EXPECT(chown("arcade", NOBODY, NOBODY) == 0);
    for (int visit = 0; visit < 2; visit++) { /* one makes the scores, and one replaces them */
        Session *const session = screen_start("brickbird --kiosk arcade breakout ten", "serves");
        PRESS_AND_SEE(session, " ", "SCORE 10");
        session_close(session);
        ck_assert_str_eq(
            scratch_run(
                "cd arcade; find . ! -path './levels*' | sort | xargs stat --printf '%u %n '")
                .out,
            "65534 . 65534 ./lobby 65534 ./scores ");
    }
}

TEST_EACH(a_kiosk_caps_the_picture_and_the_mouse_follows_it, 2)
{
    static const struct {
        int columns, rows, left, top;
    } WINDOWS[] = {{260, 80, 10, 5}, {500, 150, 40, 15}};
    const char *const command = "brickbird --kiosk . --effects off --seed 1";
    scratch_write("apart/levels/.keep", "");
    Session *const capped = session_start(scratch_format("%s --lobby apart", command),
                                          (TerminalKind){.columns = 240, .rows = 70});
    Session *const large = screen_start(command, "Quit");
    session_resize(large, WINDOWS[row].columns, WINDOWS[row].rows);
    SEE(capped, "Quit");
    SEE(large, "Quit");
    session_settle(capped);
    session_settle(large);

    const VTermScreenCell margin = session_cell(large, 0, 0);
    for (int y = 0; y < WINDOWS[row].rows; y++)
        for (int x = 0; x < WINDOWS[row].columns; x++) {
            const int inner_x = x - WINDOWS[row].left;
            const int inner_y = y - WINDOWS[row].top;
            const bool inside = inner_x >= 0 && inner_x < 240 && inner_y >= 0 && inner_y < 70;
            const VTermScreenCell wanted = inside ? session_cell(capped, inner_x, inner_y) : margin;
            const VTermScreenCell seen = session_cell(large, x, y);
            if (seen.chars[0] != wanted.chars[0] || !vterm_color_is_equal(&seen.bg, &wanted.bg))
                ck_abort_msg("column %d, row %d has %x on %d, not %x on %d", x, y, seen.chars[0],
                             seen.bg.indexed.idx, wanted.chars[0], wanted.bg.indexed.idx);
        }
    screen_click_on(large, "More");
    screen_click_on(large, "Level packs");
    SEE(large, "classic");
}

/* The floods last a second, and the bounds grow with the time that they really took. */
TEST_EACH(a_flood_gets_few_whole_redraws_and_the_last_one_comes, 2)
{
    const double started = tty_now();
    Session *const session = screen_start("brickbird --effects off", "Quit");
    for (int i = 0; i < 100; i++) {
        if (row == 0)
            session_send(session, CTRL_L);
        else
            session_resize(session, 81 + i % 2, 24);
        session_pass(session, 0.01);
    }
    session_resize(session, 39, 24);
    SEE(session, "This window is 39x24");
    const int redraws = scratch_count(session->output, "\033[2J");
    EXPECT(redraws >= 2);
    ck_assert_double_le(redraws, 4 + 4 * (tty_now() - started));
}

/* A client that reports what the loop does with it, even when its terminal shows nothing. */
typedef struct {
    int ticks, inputs, paints;
} Counts;

static struct {
    bool moving, terminal_closed_to_it;
    double idle_seconds_max, input_bytes_per_second;
} probe = {.idle_seconds_max = HUGE_VAL, .input_bytes_per_second = HUGE_VAL};

static volatile Counts *counts; /* shared with the test */

static Reaction count_input(void *context, const Input *input)
{
    (void)context, (void)input;
    counts->inputs++;
    return REACT_REDRAW;
}

static void count_tick(void *context, double time)
{
    (void)context, (void)time;
    counts->ticks++;
}

static Look plain_look(const void *context)
{
    (void)context;
    return (Look){.depth = DEPTH_MONO};
}

/* Every cell changes at every tick, which soon fills a pty. */
static char letter_at(int column)
{
    return (char)('a' + (counts->ticks + column * column) % 26);
}

static PictureUse plain_picture(const void *context)
{
    (void)context;
    return (PictureUse){.drawn = PICTURE_PLAIN, .richest = PICTURE_PLAIN};
}

static void paint_counts(void *context, Canvas *canvas)
{
    (void)context;
    counts->paints++;
    const Pen pen = {.text = COLOUR_FLAT, .ground = COLOUR_NIGHT};
    canvas_clear(canvas, COLOUR_NIGHT);
    for (int row = 1; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            const char letter[] = {letter_at(column), '\0'};
            canvas_text(canvas, column, row, letter, pen);
        }
    char text[80];
    snprintf(text, sizeof text, "%d ticks, %d inputs.", counts->ticks, counts->inputs);
    canvas_text(canvas, 0, 0, text, pen);
}

static ClientState probe_state(const void *context)
{
    (void)context;
    return probe.moving && counts->ticks < TICKS_TO_MOVE ? CLIENT_MOVING : CLIENT_RESTING;
}

static Tending tend_nothing(void *context, double now)
{
    (void)context, (void)now;
    return (Tending){.next_time = HUGE_VAL};
}

static void do_nothing(void *context)
{
    (void)context;
}

static void run_probe(void)
{
    /* As after su: the terminal is open already, but cannot be opened again. */
    if (probe.terminal_closed_to_it &&
        (fchmod(STDOUT_FILENO, 0) != 0 || (getuid() == 0 && setuid(NOBODY) != 0)))
        _exit(EXIT_FAILURE);
    TerminalFacts facts = {0};
    const LoopClient client = {.input = count_input,
                               .tick = count_tick,
                               .look = plain_look,
                               .picture_use = plain_picture,
                               .paint = paint_counts,
                               .state = probe_state,
                               .tend = tend_nothing,
                               .interrupt = do_nothing,
                               .stall = do_nothing,
                               .finish = do_nothing,
                               .facts = &facts,
                               .frames_per_second = 60,
                               .idle_seconds_max = probe.idle_seconds_max,
                               .picture_max = {.columns = 240, .rows = 70},
                               .input_bytes_per_second = probe.input_bytes_per_second};
    Error error;
    const LoopEnd end = loop_run(&client, &error);
    fputs("The last message\n", stderr);
    _exit(end == LOOP_IDLED_OUT ? STATUS_IDLED_OUT : signals_ending());
}

/* The terminal is silent so that only a full pty, and not a missing reply, holds frames back. */
static Session *start_probe(void)
{
    counts = mmap(NULL, sizeof *counts, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    EXPECT(counts != MAP_FAILED);
    Session *const session = session_start(
        "", (TerminalKind){.columns = 200, .rows = 60, .silent = true, .instead = run_probe});
    SEE(session, "inputs.");
    return session;
}

static void await_ticks_without_reading(int ticks)
{
    for (const double end = tty_now() + PATIENCE_SECONDS; counts->ticks < ticks; usleep(10000))
        EXPECT(tty_now() < end);
}

static int await_status_without_reading(const Session *session)
{
    const double end = tty_now() + PATIENCE_SECONDS;
    int status = 0;
    for (; waitpid(session->pid, &status, WNOHANG) == 0; usleep(10000))
        EXPECT(tty_now() < end);
    EXPECT(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static bool shares_a_non_blocking_terminal(const Session *session)
{
    const char *const info = scratch_read(scratch_format("/proc/%d/fdinfo/1", session->pid));
    return strtol(strstr(info, "flags:") + strlen("flags:"), NULL, 8) & O_NONBLOCK;
}

TEST_EACH(ticks_go_on_while_the_terminal_does_not_read_and_the_picture_catches_up, 2)
{
    probe.moving = true;
    probe.terminal_closed_to_it = row == 1;
    Session *const session = start_probe();
    await_ticks_without_reading(TICKS_TO_MOVE);
    ck_assert_int_lt(counts->paints, TICKS_TO_MOVE / 2);

    SEE(session, scratch_format("%d ticks", TICKS_TO_MOVE));
    session_settle(session);
    for (int y = 1; y < session->kind.rows; y++)
        for (int x = 0; x < session->kind.columns; x++)
            EXPECT(session_cell(session, x, y).chars[0] == (uint32_t)letter_at(x));
    EXPECT(!shares_a_non_blocking_terminal(session));
}

TEST_EACH(ctrl_c_signals_and_the_idle_limit_act_while_the_terminal_does_not_read, 3)
{
    static const int STATUSES[] = {SIGINT, SIGTERM, STATUS_IDLED_OUT};
    probe.moving = true;
    probe.idle_seconds_max = STATUSES[row] == STATUS_IDLED_OUT ? 2 : HUGE_VAL;
    Session *const session = start_probe();
    if (STATUSES[row] != STATUS_IDLED_OUT)
        await_ticks_without_reading(TICKS_TO_MOVE / 2);
    if (STATUSES[row] == SIGINT)
        session_send(session, CTRL_C);
    else if (STATUSES[row] == SIGTERM)
        kill(session->pid, SIGTERM);
    ck_assert_int_eq(await_status_without_reading(session), STATUSES[row]);
    session_settle(session);
    EXPECT_WITHIN(session->output, "The last message");
    screen_expect_restored(session);
}

TEST(leaving_does_not_hang_on_a_terminal_whose_output_is_stopped)
{
    Session *const session = start_probe();
    const int terminal = open(ptsname(session->master), O_WRONLY | O_NOCTTY);
    EXPECT(tcflow(terminal, TCOOFF) == 0);
    session_send(session, CTRL_C);
    ck_assert_int_eq(await_status_without_reading(session), SIGINT);
}

TEST(a_flood_of_keys_gets_few_frames_and_the_last_one_comes)
{
    const double started = tty_now();
    Session *const session = start_probe();
    for (int i = 0; i < 500; i++) {
        session_send(session, "x");
        session_pass(session, 0.002);
    }
    SEE(session, " 500 inputs");
    ck_assert_double_le(counts->paints, 40 + 60 * (tty_now() - started));
}

TEST(a_flood_of_input_is_read_at_the_limit_with_no_sequence_broken)
{
    probe.input_bytes_per_second = 1000;
    const double started = tty_now();
    Session *const session = start_probe();
    for (int i = 0; i < 1000; i++)
        session_send(session, UP);
    SEE(session, " 1000 inputs");
    /* The burst is a second's worth, and a turn may overshoot it. */
    ck_assert_double_le(1000 * (double)strlen(UP), 1300 + 1000 * (tty_now() - started));
    session_settle(session);
    ck_assert_int_eq(counts->inputs, 1000);
}

static void fill_tables(int packs)
{
    FILE *const out = fopen("arcade/scores", "w");
    EXPECT(out);
    fputs("brickbird scores 1\n", out);
    for (int i = 0; i < packs * 3 * 100; i++)
        fprintf(out, "breakout\tset%d\t%s\t%d\t3\tvisitor\t2027-01-01\n", i / 300,
                DIFFICULTY_NAMES[i / 100 % 3], 10 * (1 + i % 100));
    fclose(out);
}

TEST(full_tables_are_loaded_one_at_a_time_and_a_visitor_gets_a_short_list)
{
    scratch_write("arcade/levels/ten.lvl", TEN_POINTS);
    fill_tables(139);
    Directories directories = directories_of_kiosk("arcade");
    Scores tables;
    Scores scores;
    Error error;
    EXPECT(scores_load_tables(&directories, &tables, &error) && tables.count == 139 * 3);
    EXPECT(scores_load(&directories, &tables.list[7].table, &scores, &error) &&
           scores.count == 100);
    scores_free(&scores);
    scores_free(&tables);
    directories_free(&directories);

    Session *const session = screen_start("brickbird --kiosk arcade breakout ten", "serves");
    PRESS_AND_SEE(session, " ", "SCORE 10");
    session_close(session);
    const Outcome outcome = scratch_run("brickbird --kiosk arcade");
    EXPECT_WITHIN(outcome.out, "date\nbreakout\tten\tnormal\t1\tplayer\t10\t");
    ck_assert_int_eq(scratch_count(outcome.out, "\n"), 1 + 1 + 3 * 5);
}
