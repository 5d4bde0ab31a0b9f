/* What lasts from one start to the next. */
#include <signal.h>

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

static int saved_runs(void)
{
    return scratch_count(scratch_run("ls " STATE "/runs").out, "\n");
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
    EXPECT(session_finish(session) >= 0 && saved_runs() == 1);
    EXPECT_WITHIN(scratch_run("cat " STATE "/runs/*").out, "difficulty: easy");

    session = screen_start("env -C / brickbird", "▸ Continue");
    PRESS_AND_SEE(session, "\r", "SCORE 10");
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0 && saved_runs() == 1);
    EXPECT_WITHIN(scratch_run("cat " STATE "/runs/*").out, "\n B\n!W\n -\n");
}

TEST(the_serve_screen_offers_a_saved_run_and_a_new_run_does_not_destroy_it)
{
    for (int runs = 1; runs <= 2; runs++) {
        Session *const session = score_ten("", "");
        session_send(session, CTRL_C);
        EXPECT(session_finish(session) == 130 && saved_runs() == runs);
    }
    Session *session =
        screen_start("brickbird breakout p.lvl", "C: Continue at level 1, 10 points");
    PRESS_AND_SEE(session, "c", "SCORE 10");
    PRESS_AND_SEE(session, "p" DOWN DOWN "\r", "high score number 1");
    session_close(session);
    EXPECT(saved_runs() == 1);
    EXPECT_WITHIN(scratch_run("brickbird scores").out, "\tnormal\t1\ttester\t10\t1\t");

    EXPECT(scratch_run("rm p.lvl").status == 0);
    session = screen_start("brickbird", "Continue");
    PRESS_AND_SEE(session, "\r", "p.lvl: No such file");
    PRESS_AND_SEE(session, "x", "Delete this saved run?");
    PRESS_AND_SEE(session, "y", "▸ Breakout");
    EXPECT(saved_runs() == 0);
}

TEST(leaving_for_the_menu_saves_the_run_and_offers_it)
{
    Session *const session = score_ten("", "");
    PRESS_AND_SEE(session, "pm", "▸ Continue");
    PRESS_AND_SEE(session, " ", "SCORE 10");
}

TEST(a_save_that_fails_at_the_last_moment_is_reported)
{
    Session *const session = score_ten("", "");
    scratch_write(STATE "/runs", "");
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0);
    EXPECT_WITHIN(session->output, "brickbird: cannot save");
}

TEST(the_autopilot_s_runs_are_neither_saved_nor_ranked)
{
    scratch_write("p.lvl", EASY_WIN);
    Session *const session = screen_start("brickbird breakout p.lvl --autoplay", "YOU WIN!");
    SEE(session, "Play again");
    session_close(session);
    EXPECT(saved_runs() == 0 && scratch_count(scratch_run("brickbird scores").out, "\n") == 1);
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
    SEE(session, "campaign, normal");
    SEE(session, "1 Zoë               9210 L7");
    PRESS_AND_SEE(session, RIGHT, "classic, hard pure");
    PRESS_AND_SEE(session, RIGHT, "880");
    session_send(session, "\r");
    screen_click_on(session, "Breakout");
    SEE(session, "BEST 9210");
}

TEST(options_are_remembered_and_the_command_line_wins_without_being_stored)
{
    Session *const session = screen_start("brickbird --color never", "Quit");
    screen_click_on(session, "Options");
    SEE(session, "never");
    PRESS_AND_SEE(session, DOWN DOWN RIGHT, "latch");
    PRESS_AND_SEE(session, DOWN LEFT, "< ascii  >");
    session_close(session);
    EXPECT_WITHIN(scratch_read(".config/brickbird/settings"),
                  "keys: latch\nglyphs: ascii\ncolor: auto\n");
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
