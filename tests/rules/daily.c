/* The daily game's attempts, streak, tables and line to share. */
#include <stdlib.h>

#include "play/challenge.h"
#include "play/play.h"
#include "support/headless.h"
#include "support/stored.h"

static time_t calendar;

static time_t read_calendar(time_t *copy)
{
    return copy ? (*copy = calendar) : calendar;
}

/* In the last second of that UTC date, which is the next one in the player's own zone. */
static Headless *open_daily(const char *options, const char *date)
{
    Day day = 0;
    Error error;
    EXPECT(day_read(date, &day));
    calendar = (day + 1) * (time_t)(24 * 60 * 60) - 1;
    setenv("TZ", "EAST-12", 1);
    Headless *const game = headless_start(options);
    game->app.read_calendar = read_calendar;
    EXPECT(play_open(&game->app, game_list_find("daily"), &error));
    return headless_press(game, ",");
}

static Headless *score_a_little(Headless *game)
{
    headless_pass(headless_press(game, " "), 4);
    LACKS(game, "SCORE 0");
    return game;
}

static const char *leave(Headless *game)
{
    headless_stop(game);
    return game->app.share_line;
}

static int score_count(void)
{
    return scratch_count(stored_scores(), "\n");
}

TEST(the_first_attempt_counts_though_abandoned_and_later_ones_are_practice)
{
    ck_assert_str_eq(leave(open_daily("", "2027-03-01")), ""); /* looking is free */
    Headless *game = open_daily("", "2027-03-01");
    SHOWS(game, "2027-03-01 · this counts");
    EXPECT(challenge_standing(&game->app).is_open);
    EXPECT(!challenge_standing(&score_a_little(game)->app).is_open);
    calendar += 2; /* it belongs to the day on which it began */
    const char *const line = leave(game);
    const char *const scores = stored_scores();
    EXPECT_WITHIN(scores, "- 2027-03-01 1 tester ");
    ck_assert_str_eq(line, scratch_format("brickbird daily 2027-03-01: %ld points",
                                          strtol(strrchr(scores, ' '), NULL, 10)));
    ck_assert_int_eq(stored_run_count(), 0);

    game = open_daily("", "2027-03-01");
    SHOWS(game, "2027-03-01 · practice · streak 1");
    PRESS_TO_SHOW(score_a_little(game), "p", "Practice: only a day's first");
    EXPECT_WITHIN(leave(game), "points (practice)");
    ck_assert_str_eq(stored_scores(), scores);
}

TEST(practice_after_the_attempt_leaves_its_line_to_share)
{
    Headless *const game = score_a_little(open_daily("", "2027-03-01"));
    PRESS_TO_SHOW(game, "pry", "· practice");
    EXPECT(!strstr(leave(score_a_little(game)), "practice") && score_count() == 1);
}

TEST(of_two_terminals_the_first_to_serve_has_the_attempt)
{
    Headless *const late = open_daily("", "2027-03-01");
    Headless *const early = score_a_little(open_daily("", "2027-03-01"));
    SHOWS(score_a_little(late), "unranked: practice");
    LACKS(early, "unranked");
    leave(late);
    leave(early);
    ck_assert_int_eq(score_count(), 1);
}

TEST(the_streak_counts_days_in_a_row_and_ends_with_a_day_missed)
{
    const char *const sample = stored_install("daily.v1", STATE "/daily");
    Headless *const game = open_daily("", "2027-01-02");
    SHOWS(game, "this counts · streak 3");
    EXPECT_WITHIN(leave(score_a_little(game)), "4 days in a row");
    ck_assert_str_eq(scratch_read(STATE "/daily"), scratch_format("%s2027-01-02\n", sample));
    PRESS_TO_SHOW(open_daily("", "2027-01-03"), "pm", "Daily: streak 4");
    ck_assert_int_eq(challenge_standing(&open_daily("", "2027-01-04")->app).streak, 0);
    /* Days that a wrong clock put in the future lock nothing before them. */
    SHOWS(open_daily("", "2026-12-29"), "this counts · streak 1");
}

TEST(a_newer_file_of_days_is_reported_and_left_alone_and_a_stray_line_is_kept)
{
    scratch_write(STATE "/daily", "brickbird daily 2\n");
    Headless *const game = open_daily("", "2027-03-01");
    EXPECT_WITHIN(game->app.exit_message.message, "newer brickbird");
    headless_pass(game, 2);
    leave(score_a_little(headless_press(game, " ")));
    EXPECT(score_count() == 0 && strcmp(scratch_read(STATE "/daily"), "brickbird daily 2\n") == 0);

    scratch_write(STATE "/daily", "brickbird daily 1\n2027-02-29\n");
    leave(score_a_little(open_daily("", "2027-03-01")));
    EXPECT_WITHIN(scratch_read(STATE "/daily"), "2027-02-29\n2027-03-01\n");
}

TEST(thirty_days_of_tables_are_kept_and_no_other_score_is_touched)
{
    const char *const kept = "daily\t-\t2027-03-02\t20\t0\tb\t2027-03-02\t0000000000000000\t2\n"
                             "rush\t-\t-\t30\t0\tc\t2020-01-01\n"
                             "breakout\t2020-01-01\t2020-01-01\t40\t1\td\t2020-01-01\n";
    scratch_write(
        STATE "/scores",
        scratch_format("brickbird scores 2\n"
                       "daily\t-\t2027-03-01\t10\t0\ta\t2027-03-01\t0000000000000000\t1\n%s",
                       kept));
    leave(open_daily("", "2027-03-31"));
    ck_assert_str_eq(scratch_read(STATE "/scores"), scratch_format("brickbird scores 2\n%s", kept));
}

static const char *picture_after_a_while(const char *options, const char *date)
{
    Headless *const game = open_daily(scratch_format("--autoplay --effects off %s", options), date);
    headless_pass(game, 20);
    const char *const picture = scratch_format("%s", headless_screen(game));
    EXPECT_WITHIN(leave(game), "(autopilot)");
    return picture;
}

TEST(the_date_alone_decides_the_game_and_the_autopilot_uses_no_attempt)
{
    const char *const usual = picture_after_a_while("", "2027-03-01");
    ck_assert_str_eq(picture_after_a_while("--pure --difficulty hard --seed 5", "2027-03-01"),
                     usual);
    ck_assert_str_ne(picture_after_a_while("", "2027-03-02"), usual);
    SHOWS(open_daily("", "2027-03-01"), "· this counts");

    Error error;
    EXPECT(!headless_try_start("daily --seed 1", &error));
    EXPECT_WITHIN(error.message, "seed is the date");
}

TEST(the_daily_game_ends_when_its_time_is_up)
{
    Headless *const game = open_daily("--autoplay --effects off", "2027-03-01");
    SHOWS(game, "3:00");
    headless_pass(game, 179);
    LACKS(game, "You lasted");
    PASS_UNTIL_SHOWN(game, "You lasted all three minutes");
}

TEST(in_a_kiosk_every_attempt_counts_and_there_is_no_streak)
{
    scratch_write("arcade/levels/.keep", "");
    for (int visit = 0; visit < 2; visit++) {
        Headless *const game = open_daily("--kiosk arcade", "2027-03-01");
        SHOWS(game, "· this counts");
        LACKS(game, "streak");
        EXPECT_WITHIN(leave(score_a_little(game)), "(as a visitor)");
    }
    ck_assert_int_eq(scratch_count(scratch_read("arcade/scores"), "daily\t-\t2027-03-01"), 2);
    ck_assert_str_eq(stored_names("arcade"), "levels lobby scores ");
}
