/* A run's life, through the screens, in simulated time. */
#include <errno.h>
#include <stdlib.h>

#include "play/game_list.h"
#include "support/faults.h"
#include "support/headless.h"
#include "support/stored.h"

#define STOP "p" DOWN DOWN "\r"
#define SCORED_ONCE "p.lvl normal 1 tester 10\n"

static Headless *score_ten(const char *options)
{
    scratch_write("p.lvl", TEN_POINTS);
    Headless *const game = headless_start(scratch_format("breakout p.lvl %s", options));
    headless_press(game, " ");
    PASS_UNTIL_SHOWN(game, "SCORE 10");
    return game;
}

static const char *saved_after(Headless *game, const char *text)
{
    PASS_UNTIL_SHOWN(game, text);
    headless_await_saves(game);
    return stored_run();
}

/* The paddle goes to the far side of each serve, and so loses every ball. */
static void miss_until(Headless *game, const char *text)
{
    for (int i = 0; i < 2000 && !strstr(headless_screen(game), text); i++) {
        headless_press(game, i % 2 ? "\033[<0;1;9M\033[<0;1;9m" : "\033[<0;80;9M\033[<0;80;9m");
        headless_pass(game, 0.2);
    }
    SHOWS(game, text);
}

TEST(it_is_saved_at_each_serve_level_lost_life_and_pause)
{
    scratch_write("p.lvl", EASY_WIN TEN_PURE_POINTS);
    Headless *const game = headless_start("breakout p.lvl --pure --difficulty hard");
    headless_pass(game, 1);
    EXPECT(!*saved_after(game, "serves"));
    headless_press(game, " ");
    EXPECT_WITHIN(saved_after(game, "SCORE 0"), "stage: rally\n");
    EXPECT_WITHIN(saved_after(game, "LEVEL 2/2"), "at level: 2\nscore: 10\nspare lives: 3\n");
    miss_until(game, "   ♥ ♥ ≡");
    EXPECT_WITHIN(saved_after(game, "SCORE"), "spare lives: 2\n");
    const char *const before = stored_run();
    headless_pass(game, 0.1);
    headless_press(game, "p");
    EXPECT(strcmp(saved_after(game, "Resume"), before) != 0);
}

TEST(rush_is_saved_and_continued_too)
{
    Headless *game = headless_start("rush");
    headless_press(game, " ");
    PASS_UNTIL_SHOWN(game, "   ♥ ♥ ≡");
    EXPECT_WITHIN(saved_after(game, "SCORE"), "lives: 2\n");
    headless_stop(game);
    game = headless_start("flappy --rush");
    SHOWS(game, "C: Continue at");
    PRESS_TO_SHOW(game, "c", "READY");
    SHOWS(game, "   ♥ ♥ ≡");
}

static const char *state_of(const char *run)
{
    return strstr(run, "\npoints:");
}

TEST(it_resumes_with_its_balls_where_they_were)
{
    Headless *game = score_ten("");
    headless_pass(game, 0.2);
    headless_stop(game);
    const char *const saved = stored_run();
    EXPECT_WITHIN(saved, "ball held: no\n");
    game = headless_start("");
    PRESS_TO_SHOW(game, "\r", "READY");
    headless_stop(game);
    ck_assert_str_eq(state_of(stored_run()), state_of(saved));
}

TEST_EACH(a_run_of_each_version_opens_whole, 2)
{
    stored_install(row ? "run.v2" : "run.v1", STATE "/runs/old");
    Headless *const game = headless_start("breakout classic");
    SHOWS(game, "C: Continue at level 3, 2710 points");
    PRESS_TO_SHOW(game, "c", "LEVEL 3/7");
    SHOWS(game, "   ♥ ♥ ≡");
    headless_stop(game);
    EXPECT_WITHIN(stored_run(), "difficulty: hard\npure: no\n");
    EXPECT_WITHIN(
        stored_run(),
        "ranking: ranked\nended: no\nlevel reached: 3\npoints: 2710\nrandom drops: yes\n");
    EXPECT_WITHIN(stored_run(), "35,35,5,25,10,\n   Y   @Y    -    -\n  !W    - R(M)   +G\n");
    EXPECT_WITHIN(stored_run(), row ? "ball y: 251.25\n" : "stage: serving\n");
    EXPECT(stored_run_count() == 1);
}

TEST_EACH(a_run_of_the_first_campaign_goes_on_in_that_campaign, 2)
{
    stored_install("campaign-run.v1", STATE "/runs/old");
    if (row == 1) { /* as version 2 stored it, before the pack was renamed */
        headless_stop(headless_press(headless_press(headless_start(""), "\r"), " "));
        scratch_run("sed -i 's/^pack: campaign-1$/pack: campaign/' " STATE "/runs/old");
        EXPECT_WITHIN(stored_run(), "pack: campaign\n");
    }
    Headless *const game = headless_start("");
    PRESS_TO_SHOW(game, "\r", "LEVEL 4/30");
    SHOWS(game, "SCORE 10");
    headless_stop(game);
    EXPECT_WITHIN(stored_run(), "pack: campaign-1\n");
    EXPECT(stored_run_count() == 1);
}

TEST(a_saved_boss_fight_opens_whole)
{
    stored_expect_run_opens_whole("boss-run.v2", "The Magpie");
}

TEST(a_saved_rush_of_version_2_opens_whole)
{
    stored_expect_run_opens_whole("rush-run.v2", "STREAK");
}

TEST_EACH(a_damaged_run_is_kept_and_does_not_hide_the_others, 2)
{
    const char *const sample = stored_install("run.v1", STATE "/runs/1");
    const char *const damaged =
        row ? scratch_format("%sXYZ\n", sample) : "brickbird run 1\npack: classic\n";
    scratch_write(STATE "/runs/2", damaged);
    Headless *const game = headless_start("");
    if (row)
        headless_press(game, "\r\r");
    SHOWS(game, "runs/2 is damaged");
    PRESS_TO_SHOW(game, row ? DOWN "\r" : "\r", "SCORE 2,710");
    headless_stop(game);
    ck_assert_str_eq(scratch_read(STATE "/runs/2"), damaged);
}

TEST(a_run_is_claimed_by_one_process_and_read_afresh)
{
    headless_stop(score_ten(""));
    Headless *const players[] = {headless_start("breakout p.lvl"), headless_start("breakout p.lvl"),
                                 headless_start("breakout p.lvl")};
    PRESS_TO_SHOW(players[0], "c", "SCORE 10");
    PRESS_TO_SHOW(players[1], "c", "being played in another terminal");
    SHOWS(players[1], "SCORE 0");
    PRESS_TO_SHOW(players[0], STOP "y", "high score");
    headless_stop(players[0]);
    PRESS_TO_SHOW(players[2], "c", "has been ended in another terminal");
    headless_stop(players[1]);
    headless_stop(players[2]);
    ck_assert_str_eq(stored_scores(), SCORED_ONCE);
    ck_assert_str_eq(stored_names(STATE "/runs"), "");
}

TEST(restart_asks_and_then_saves_or_scores_the_run)
{
    Headless *const game = score_ten("");
    PRESS_TO_SHOW(game, "pr", "What becomes of this run?");
    PRESS_TO_SHOW(game, ESCAPE, "SCORE 10");
    PRESS_TO_SHOW(game, "pr\r", "SCORE 0");
    EXPECT(stored_run_count() == 1 && !*stored_scores());
    headless_press(game, " ");
    PASS_UNTIL_SHOWN(game, "SCORE 10");
    PRESS_TO_SHOW(game, "pr" DOWN "\r", "SCORE 0");
    EXPECT(stored_run_count() == 1);
    ck_assert_str_eq(stored_scores(), SCORED_ONCE);
}

TEST(stop_asks_and_one_enter_too_many_ends_nothing)
{
    Headless *const game = score_ten("");
    PRESS_TO_SHOW(game, STOP, "its score is entered");
    PRESS_TO_SHOW(game, "\r", "READY");
    EXPECT(!*stored_scores());
    PRESS_TO_SHOW(game, STOP "y", "You ended the run");
    ck_assert_str_eq(stored_scores(), SCORED_ONCE);
    EXPECT(stored_run_count() == 0);
}

TEST_EACH(in_a_kiosk_no_single_key_ends_a_run, 3)
{
    static const char *const KEYS[] = {"pr", "pm", "pq"};
    Headless *const game = score_ten("--kiosk . --seed 1");
    PRESS_TO_SHOW(game, KEYS[row], "It is unranked");
    PRESS_TO_SHOW(game, ESCAPE, "SCORE 10");
}

TEST(stop_ends_a_game_and_play_starts_a_fresh_one)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        if (game_has_rivals(&GAME_LIST[i]))
            continue;
        Headless *const game = headless_start(scratch_format(
            "%s --autoplay %s", GAME_LIST[i].name, GAME_LIST[i].is_daily ? "" : "--seed 2"));
        headless_pass(game, 15);
        LACKS(game, "SCORE 0");
        PRESS_TO_SHOW(game, STOP, "You ended the run");
        PRESS_TO_SHOW(game, " ", "SCORE 0");
        headless_pass(game, 15);
        LACKS(game, "SCORE 0");
        PRESS_TO_SHOW(game, "pr", "SCORE 0");
    }
}

TEST(a_failed_save_keeps_the_game_and_offers_to_try_again)
{
    faults_reset();
    Headless *const game = score_ten("");
    faults_refuse("fflush", ENOSPC);
    PRESS_TO_SHOW(game, "pm", "The run is not saved");
    PRESS_TO_SHOW(game, ESCAPE, "READY");
    PRESS_TO_SHOW(game, "qy\r", "No space left");
    faults_refuse(NULL, 0);
    headless_press(game, "\r");
    EXPECT(!headless_is_running(game) && !*game->app.exit_message.message);
    EXPECT_WITHIN(stored_run(), "points: 10\n");
}

TEST(a_save_that_fails_in_the_background_is_reported)
{
    faults_reset();
    faults_refuse("fsync", EIO);
    Headless *const game = score_ten("");
    headless_await_saves(game);
    SHOWS(game, "cannot save");
}

TEST(a_score_that_fails_on_a_full_disk_can_be_tried_again)
{
    faults_reset();
    Headless *const game = score_ten("");
    headless_await_saves(game);
    faults_refuse("fflush", ENOSPC);
    PRESS_TO_SHOW(game, STOP "y\r", "The score is not saved");
    EXPECT(stored_run_count() == 1);
    faults_refuse(NULL, 0);
    PRESS_TO_SHOW(game, "\r", "high score number 1");
    ck_assert_str_eq(stored_scores(), SCORED_ONCE);
    EXPECT(stored_run_count() == 0);
}

TEST(a_score_waits_in_its_run_until_a_damaged_table_is_mended)
{
    scratch_write(STATE "/scores", "not scores\n");
    Headless *const game = score_ten("");
    PRESS_TO_SHOW(game, STOP "y", "The score is not saved");
    headless_stop(game);
    SHOWS(headless_start(""), "▸ Campaign");
    EXPECT(remove(STATE "/scores") == 0);
    SHOWS(headless_start(""), "▸ Campaign");
    ck_assert_str_eq(stored_scores(), SCORED_ONCE);
    EXPECT(stored_run_count() == 0);
}

TEST(without_locks_a_run_is_still_saved_and_continued)
{
    faults_reset();
    faults_refuse("flock", ENOLCK);
    headless_stop(score_ten(""));
    PRESS_TO_SHOW(headless_start(""), "\r" STOP "y", "high score number 1");
}

static const struct {
    const char *options, *in_the_hud, *at_the_end;
} UNRANKED[] = {{"--seed 1", "unranked: seed", "--seed fixed its luck"},
                {"--level 2", "unranked: late start", "began past the first level"},
                {"--autoplay", "AUTOPILOT  unranked", "the autopilot played it"}};

TEST_EACH(the_hud_and_the_end_screen_say_why_a_run_is_unranked, COUNT_OF(UNRANKED))
{
    scratch_write("p.lvl", EASY_WIN EASY_WIN);
    Headless *const game =
        headless_start(scratch_format("breakout p.lvl %s", UNRANKED[row].options));
    SHOWS(game, UNRANKED[row].in_the_hud);
    for (int level = 0; level < 2; level++) {
        if (!strstr(headless_screen(game), "Every level cleared"))
            headless_press(game, " ");
        headless_pass(game, 7);
    }
    SHOWS(game, UNRANKED[row].at_the_end);
    headless_stop(game);
    EXPECT(!*stored_scores() && stored_run_count() == 0);
}

TEST(a_seeded_run_stays_unranked_when_it_is_continued)
{
    headless_stop(score_ten("--seed 1"));
    Headless *const game = headless_start("");
    PRESS_TO_SHOW(game, "\r", "unranked: seed");
    PRESS_TO_SHOW(game, STOP "y", "--seed fixed its luck");
    EXPECT(!*stored_scores());
}

TEST(a_pack_is_one_pack_by_path_by_name_and_as_a_copy)
{
    scratch_write(LEVELS "/mine.lvl", TEN_POINTS);
    scratch_write("copy.lvl", "; A copy.\n" TEN_POINTS);
    headless_stop(score_ten(""));
    static const char *const SOURCES[] = {"mine", "copy.lvl", LEVELS "/mine.lvl"};
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        Headless *const game = headless_start(scratch_format("breakout %s", SOURCES[i]));
        PRESS_TO_SHOW(game, "c" STOP "y", scratch_format("high score number %d", i + 1));
        PRESS_TO_SHOW(game, "\r\r\r ", "BEST 10");
        PASS_UNTIL_SHOWN(game, "SCORE 10");
        headless_stop(game);
    }
    ck_assert_str_eq(stored_scores(),
                     "mine normal 1 tester 10\nmine normal 2 tester 10\nmine normal 3 tester 10\n");
}

/* Seconds between presses: a held key's repeats, and flapping. */
TEST_EACH(an_end_screen_waits_for_a_fresh_press, 2)
{
    Headless *const game = headless_start("rush --seed 1");
    for (int i = 0; i < 600; i++) {
        headless_press(game, " ");
        headless_pass(game, row ? 0.4 : 0.03);
    }
    SHOWS(game, "No lives left");
    headless_pass(game, 1);
    headless_press(game, " ");
    LACKS(game, "No lives left");
}

TEST(keys_that_were_on_their_way_type_no_name)
{
    scratch_write("p.lvl", EASY_WIN);
    Headless *const game = headless_start("breakout p.lvl");
    headless_press(game, " ");
    PASS_UNTIL_SHOWN(game, "Every level cleared");
    for (int i = 0; i < 60; i++)
        headless_press(game, "d");
    PRESS_TO_SHOW(game, "\r\r", "Play again");
    ck_assert_str_eq(stored_scores(), "p.lvl normal 1 tester 1045\n");
}

TEST(the_title_goes_still_after_a_minute)
{
    Headless *const title = headless_start("");
    headless_pass(title, 59.9);
    EXPECT(title->client.state(&title->app) == CLIENT_MOVING);
    headless_pass(title, 0.2);
    EXPECT(title->client.state(&title->app) == CLIENT_RESTING);
}
