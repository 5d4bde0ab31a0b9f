/* Playing, pausing and ending. */
#include "support/screen_checks.h"

/* What session_paddle() gives in breakout, at 80 columns. */
enum { AT_LEFT_WALL = 18, AT_RIGHT_WALL = 142 };

static int paddle_after(Session *session, const char *keys)
{
    const int before = session_paddle(session);
    session_send(session, keys);
    AWAIT_IDLE(session);
    return (session_paddle(session) - before) / 2;
}

TEST(every_movement_key_moves_the_paddle)
{
    static const struct {
        const char *keys;
        int columns;
    } KEYS[] = {{"a", -8}, {"D", 8}, {LEFT, -8}, {"\033OC", 8},
                {"H", -8}, {"l", 8}, {",", -2},  {".", 2}};
    Session *const session = screen_start_without_lag("brickbird breakout", "Tap ← →");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        ck_assert_int_eq(paddle_after(session, KEYS[i].keys), KEYS[i].columns);
}

TEST(with_the_kitty_protocol_the_paddle_goes_while_the_key_is_down)
{
    Session *const session =
        session_start("brickbird breakout", (TerminalKind){.kitty = true, .silent = true});
    SEE(session, "Tap ← →");
    PRESS_AND_SEE(session, "\033[115u\033[115;1:3u", "Hold ← →");
    session_send(session, "\033[1092::97;129u");
    AWAIT(session, session_paddle(session) == AT_LEFT_WALL);
    ck_assert_int_eq(paddle_after(session, RIGHT), 0); /* both keys are down */
    session_send(session, "\033[1092::97;129:3u");
    AWAIT(session, session_paddle(session) == AT_RIGHT_WALL);
    ck_assert_int_eq(paddle_after(session, "\033[1;1:3C"), 0);
}

TEST(a_latch_carries_the_paddle_to_the_wall)
{
    Session *const session = screen_start_without_lag("brickbird breakout --keys latch", "↓ stops");
    session_send(session, "d");
    AWAIT(session, session_paddle(session) == AT_RIGHT_WALL);
    ck_assert_int_eq(paddle_after(session, DOWN), 0);
}

TEST(the_paddle_follows_the_mouse_and_a_click_serves)
{
    scratch_write("p.lvl", TEN_POINTS);
    Session *const session = screen_start_without_lag("brickbird breakout p.lvl", "mouse");
    ck_assert_int_eq(paddle_after(session, "\033[<35;30;9M\033[<35;21;9M"), -20);
    session_click(session, 20, 8);
    SEE(session, "SCORE 10");
}

TEST_EACH(each_pause_key_freezes_the_game_and_resuming_counts_down, 4)
{
    static const char *const KEYS[] = {"p", "\r", ESCAPE, "\033[O"};
    Session *const session = screen_start("brickbird flappy --ascii", "x 32");
    SEE_NO(session, "y 0 ");
    PRESS_AND_SEE(session, KEYS[row], "Resume");
    AWAIT_IDLE(session);
    const char *const hud = scratch_format("%.80s", session_screen(session));
    session_pass(session, 0.5); /* which a game that was not frozen would make up for */
    PRESS_AND_SEE(session, "\r", "READY");
    EXPECT_WITHIN(session_screen(session), hud);
    SEE_NO(session, "Resume");
    SEE(session, "y 208");
}

TEST(losing_focus_does_not_pause_the_autopilot)
{
    Session *const session = screen_start("brickbird juggle --autoplay", "AUTOPILOT");
    session_send(session, "\033[O");
    AWAIT_SCORE(session, 2);
    SEE(session, PACKAGE_STRING);
}

TEST(q_asks_and_only_y_or_enter_confirms)
{
    Session *const session = screen_start("brickbird juggle", "SCORE");
    PRESS_AND_SEE(session, "q", "Quit?");
    session_send(session, "q n");
    SEE_NO(session, "Quit?");
    PRESS_AND_SEE(session, "Q", "Quit?");
    session_send(session, "\r");
    ck_assert_int_eq(session_finish(session), 0);
}

TEST(help_shows_keys_pickups_and_bricks)
{
    Session *const session = screen_start("brickbird breakout", "serves");
    PRESS_AND_SEE(session, "?", "Break every brick");
    PRESS_AND_SEE(session, RIGHT, "stop the paddle");
    PRESS_AND_SEE(session, RIGHT, "!narrow! narrow paddle");
    PRESS_AND_SEE(session, RIGHT, "explodes");
    PRESS_AND_SEE(session, ESCAPE, "serves");
}

TEST(clearing_every_level_wins_and_the_name_goes_to_the_score)
{
    scratch_write("p.lvl", EASY_WIN EASY_WIN);
    Session *const session = screen_start("brickbird breakout p.lvl --level 1 --pure", "LEVEL 1/2");
    PRESS_AND_SEE(session, " ", "LEVEL 2/2");
    PRESS_AND_SEE(session, " ", "20 points");
    session_pass(session, 1); /* at least as long as an end screen is deaf */
    PRESS_AND_SEE(session, "Zoë\tB\033[2J\r", "▸ 1 ZoëB");
    PRESS_AND_SEE(session, "\r", "Play again");
    EXPECT_WITHIN(scratch_run("brickbird scores").out, "/p.lvl\tnormal pure\t1\tZoëB\t20\t2\t20");
}

/* Serves each ball, and sends the latched paddle away from it. */
static void lose_every_ball(Session *session)
{
    for (int spare = scratch_count(session_screen(session), "♥"); spare >= 0; spare--) {
        session_send(session, spare % 2 ? " a" : " d");
        AWAIT(session, scratch_count(session_screen(session), "♥") < spare ||
                           strstr(session_screen(session), "No lives left"));
    }
}

TEST_EACH(game_over_offers_the_level_again_or_a_new_game, 2)
{
    scratch_write("p.lvl", EASY_WIN TEN_PURE_POINTS);
    Session *const session = screen_start(
        "brickbird breakout p.lvl --level 2 --pure --difficulty hard --keys latch --seed 1",
        "♥ ♥ ♥");
    lose_every_ball(session);
    SEE(session, "No lives left");
    SEE(session, "10 points");
    screen_press_until(session, row ? "p" : "r", "♥ ♥ ♥");
    SEE(session, "SCORE 0");
    SEE(session, row ? "LEVEL 1/2" : "LEVEL 2/2");
    session_send(session, "qy");
    EXPECT(session_finish(session) == 0 &&
           scratch_count(scratch_run("brickbird scores").out, "\n") == 1);
}

TEST(flappy_says_when_it_plays_itself_and_a_click_takes_over)
{
    Session *const session = screen_start("brickbird flappy", "a click flaps");
    SEE(session, "AUTOPILOT");
    session_click(session, 5, 5);
    SEE_NO(session, "AUTOPILOT");
}

TEST(the_title_menu_works_by_arrows_and_by_clicks)
{
    Session *const session = screen_start("brickbird", "▸ Breakout");
    PRESS_AND_SEE(session, DOWN "\r", "drag the mouse");
    PRESS_AND_SEE(session, "\r" UP "\r", "▸ Juggle");
    screen_click_on(session, "Flappy rush");
    SEE(session, "STREAK 0");
    session_send(session, "p");
    screen_click_on(session, "Menu");
    screen_click_on(session, "Level packs");
    SEE(session, "install the package lbreakouthd-data");
    PRESS_AND_SEE(session, "ASS", "1/7 ▸ Rainbow");
    SEE_NO(session, "campaign");
    PRESS_AND_SEE(session, LEFT "\r", "LEVEL 7/7");
    session_send(session, "qy");
    ck_assert_int_eq(session_finish(session), 0);
}

TEST(a_terminal_that_claims_releases_and_sends_none_steers_by_taps)
{
    Session *const session =
        session_start("brickbird breakout", (TerminalKind){.kitty = true, .silent = true});
    AWAIT(session, strstr(session->output, "[>31u"));
    AWAIT_IDLE(session);
    ck_assert_int_eq(paddle_after(session, "\033[100u"), 8);
}
