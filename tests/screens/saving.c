/* What lasts from one start to the next. */
#include <signal.h>
#include <unistd.h>

#include "cli/launch.h"
#include "support/faults.h"
#include "support/screen_checks.h"
#include "support/stored.h"

static Session *score_ten(const char *prefix, const char *options)
{
    scratch_write("p.lvl", TEN_POINTS);
    Session *const session =
        screen_start(scratch_format("%s brickbird breakout p.lvl %s", prefix, options), "SCORE 0");
    PRESS_AND_SEE(session, " ", "SCORE 10");
    return session;
}

TEST_EACH(a_run_is_saved_however_it_is_left, 4)
{
    Session *session = score_ten("", "--difficulty easy");
    if (row == 0 || row == 1)
        session_send(session, row ? CTRL_C : "qy");
    else if (row == 2)
        kill(session->pid, SIGTERM);
    else
        session_close(session);
    EXPECT(session_finish(session) >= 0 && stored_run_count() == 1);
    EXPECT_WITHIN(scratch_run("cat " STATE "/runs/*").out, "difficulty: easy");

    session = screen_start("env -C / brickbird", "▸ Continue");
    PRESS_AND_SEE(session, "\r", "SCORE 10");
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0 && stored_run_count() == 1);
    EXPECT_WITHIN(scratch_run("cat " STATE "/runs/*").out, "\n B\n!W\n -\n");
}

TEST(the_serve_screen_offers_a_saved_run_and_a_new_run_does_not_destroy_it)
{
    for (int runs = 1; runs <= 2; runs++) {
        Session *const session = score_ten("", "");
        session_send(session, CTRL_C);
        EXPECT(session_finish(session) == 130 && stored_run_count() == runs);
    }
    Session *session =
        screen_start("brickbird breakout p.lvl", "C: Continue at level 1, 10 points");
    PRESS_AND_SEE(session, "c", "SCORE 10");
    PRESS_AND_SEE(session, "p" DOWN DOWN "\ry", "high score number 1");
    session_close(session);
    EXPECT(stored_run_count() == 1);
    EXPECT_WITHIN(scratch_run("brickbird scores").out, "\tnormal\t1\ttester\t10\t1\t");

    EXPECT(scratch_run("rm p.lvl").status == 0);
    session = screen_start("brickbird", "Continue");
    PRESS_AND_SEE(session, "\r", "p.lvl: No such file");
    PRESS_AND_SEE(session, "x", "End this saved run?");
    PRESS_AND_SEE(session, "y", "▸ Breakout");
    EXPECT(stored_run_count() == 0);
    ck_assert_str_eq(stored_scores(), "p.lvl normal 1 tester 10\np.lvl normal 2 tester 10\n");
}

TEST(leaving_for_the_menu_saves_the_run_and_offers_it)
{
    Session *const session = score_ten("", "");
    PRESS_AND_SEE(session, "pm", "▸ Continue");
    PRESS_AND_SEE(session, " ", "SCORE 10");
}

TEST(a_run_that_cannot_be_saved_at_the_last_moment_is_scored_and_reported)
{
    scratch_write(STATE "/runs", "");
    Session *const session = score_ten("", "");
    session_send(session, CTRL_C);
    EXPECT(session_finish(session) == 130);
    EXPECT_WITHIN(session->output, "brickbird: cannot save");
    ck_assert_str_eq(stored_scores(), "p.lvl normal 1 tester 10\n");
}

TEST(a_paused_run_survives_kill_9_and_only_then_is_offered_elsewhere)
{
    Session *const session = score_ten("", "");
    PRESS_AND_SEE(session, "p", "Resume");
    AWAIT(session, strstr(stored_run(), "points: 10\n"));
    AWAIT_IDLE(session);
    screen_start("brickbird", "▸ Breakout");
    kill(session->pid, SIGKILL);
    session_finish(session);
    PRESS_AND_SEE(screen_start("brickbird", "▸ Continue"), "\r", "SCORE 10");
}

TEST(a_score_survives_kill_9_at_the_name_prompt)
{
    Session *const session = score_ten("", "");
    PRESS_AND_SEE(session,
                  "pm\r"
                  "p" DOWN DOWN "\ry",
                  "Your name");
    kill(session->pid, SIGKILL);
    session_finish(session);
    ck_assert_str_eq(stored_scores(), "p.lvl normal 1 tester 10\n");
    EXPECT(stored_run_count() == 0);
}

static void play_on_a_slow_disk(void)
{

    _exit(launch(2, (char *[]){"brickbird", "breakout", NULL}));
}

TEST(play_goes_on_while_a_save_waits_for_the_disk)
{
    faults_reset();
    faults_stall("fsync");
    Session *const session = session_start("", (TerminalKind){.instead = play_on_a_slow_disk});
    SEE(session, "serves");
    session_send(session, " ");
    AWAIT(session, faults_is_stalled());
    PRESS_AND_SEE(session, "p", "Resume");
    session_send(session, "p");
    AWAIT_SCORE(session, 10);
    EXPECT(stored_run_count() == 0);
    faults_stall(NULL);
    AWAIT(session, stored_run_count() == 1);
}

TEST(the_autopilot_s_runs_are_neither_saved_nor_ranked)
{
    scratch_write("p.lvl", EASY_WIN);
    Session *const session =
        screen_start("brickbird breakout p.lvl --autoplay", "Every level cleared");
    SEE(session, "Play again");
    session_close(session);
    EXPECT(stored_run_count() == 0 &&
           scratch_count(scratch_run("brickbird scores").out, "\n") == 1);
}

TEST_EACH(with_nowhere_to_save_it_plays_and_says_so, 2)
{
    scratch_write("file", "");
    Session *const session = score_ten(row ? "env -u HOME" : "env HOME=$PWD/file", "");
    SEE(session, "cannot save");
    session_send(session, "qy");
    ck_assert_int_eq(session_finish(session), 0);
    EXPECT_WITHIN(strstr(session->output, "?1049l"), "brickbird: cannot save");
}

TEST(scores_show_in_the_menu_and_the_best_in_the_hud)
{
    scratch_write(STATE "/scores", scratch_read(scratch_source("tests/data/scores.v1")));
    Session *const session = screen_start("brickbird", "Quit");
    screen_click_on(session, "High scores");
    SEE(session, "campaign-1, normal");
    SEE(session, "1 Zoë              9,210 L7");
    PRESS_AND_SEE(session, RIGHT, "classic, hard pure");
    PRESS_AND_SEE(session, RIGHT, "880");
    session_send(session, "\r");
    screen_click_on(session, "Quit");
    EXPECT(session_finish(session) == 0);
    screen_start("brickbird breakout campaign-1", "BEST 9,210");
}

TEST(options_are_remembered_and_the_command_line_wins_without_being_stored)
{
    Session *const session = screen_start("brickbird --color never", "Quit");
    screen_click_on(session, "Options");
    SEE(session, "never");
    PRESS_AND_SEE(session, DOWN DOWN RIGHT, "latch");
    PRESS_AND_SEE(session, DOWN LEFT, "< ascii  >");
    session_close(session);
    ck_assert_str_eq(scratch_read(SETTINGS), "brickbird settings 1\nkeys: latch\nglyphs: ascii\n");
    screen_start("brickbird breakout", "< > go");
    screen_start("brickbird breakout --keys tap", "Tap < >");
}

TEST(a_newer_settings_file_is_reported_and_survives_a_change)
{
    scratch_write(".config/brickbird/settings", "brickbird settings 9\n");
    Session *const session = screen_start("brickbird", "newer");
    PRESS_AND_SEE(session, UP UP UP "\r" RIGHT, "hard");
    session_close(session);
    ck_assert_str_eq(scratch_read(".config/brickbird/settings"), "brickbird settings 9\n");
}
