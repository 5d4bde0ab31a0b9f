/* What play does when the link stalls. */
#include "core/command.h"
#include "support/headless.h"

/* The link has stopped, and the loop has not noticed yet. */
static void pass_unseen(Headless *headless, double seconds)
{
    const double seen = headless->now;
    while (headless->now < seen + seconds) {
        headless->app.terminal.unseen_seconds = headless->now + TICK_SECONDS - seen;
        headless_pass(headless, TICK_SECONDS / 2);
    }
}

static void stall(Headless *headless)
{
    headless->app.terminal.is_stalled = true;
    headless->client.stall(&headless->app);
}

static void recover(Headless *headless)
{
    headless->app.terminal.is_stalled = false;
    headless->app.terminal.unseen_seconds = 0;
}

static bool is_moving(const Headless *headless)
{
    return headless->client.state(&headless->app) == CLIENT_MOVING;
}

TEST(lives_lost_unseen_come_back_even_the_last_and_a_countdown_follows)
{
    Headless *const headless = headless_press(headless_start("rush"), " ");
    headless_pass(headless, 0.1);
    pass_unseen(headless, 30);
    LACKS(headless, "♥");
    LACKS(headless, "No lives left");
    stall(headless);
    EXPECT(!is_moving(headless));
    headless_pass(headless, 8);
    recover(headless);
    SHOWS(headless, "♥ ♥ ♥");
    SHOWS(headless, "··· READY");
    PASS_UNTIL_SHOWN(headless, "No lives left");
}

TEST(a_life_that_was_seen_to_go_stays_lost)
{
    Headless *const headless = headless_press(headless_start("rush"), " ");
    while (strstr(headless_screen(headless), "♥ ♥ ♥"))
        headless_pass(headless, 0.1);
    headless_pass(headless, 0.1);
    pass_unseen(headless, 0.3);
    stall(headless);
    LACKS(headless, "♥ ♥ ♥");
    SHOWS(headless, "♥ ♥");
}

TEST(a_stall_takes_back_little_of_what_was_seen)
{
    Headless *const headless = headless_press(headless_start("daily"), " ");
    PASS_UNTIL_SHOWN(headless, "2:58");
    headless_pass(headless, 0.3);
    pass_unseen(headless, 2);
    stall(headless);
    SHOWS(headless, "2:58");
}

TEST(steering_keys_that_come_during_a_stall_are_dropped_but_others_work)
{
    Headless *const headless = headless_start("breakout classic");
    stall(headless);
    headless_press(headless, " ");
    recover(headless);
    headless_pass(headless, 5);
    SHOWS(headless, "SCORE 0");
    EXPECT(!is_moving(headless));
    stall(headless);
    PRESS_TO_SHOW(headless, "p", "Resume");
}

TEST_EACH(what_nobody_steers_does_not_wait, 2)
{
    Headless *const headless = headless_start(row ? "rush --autoplay" : "");
    headless_pass(headless, 1);
    stall(headless);
    EXPECT(is_moving(headless));
    LACKS(headless, "READY");
}
