/* Duels and races between whole programs, in simulated time. */
#include "support/harness.h"
#include "support/party.h"
#include "support/props.h"
#include "support/stored.h"

#define STRONG "--autoplay --difficulty hard --effects off --seed 1"
#define PLAIN "--effects off --seed 1"

/* The rows between the top one and the paddles, of one half of the window. */
static const char *court_in(Headless *headless, int half)
{
    const Canvas *const canvas = &headless->canvas;
    const char *text = "";
    headless_screen(headless);
    for (int y = 4; y < 2 * canvas->rows; y++) {
        char line[40] = "";
        for (int x = 0; x < 39; x++)
            line[x] = colour_is_ink(canvas_pixel(canvas, 41 * half + x, y)) ? '#' : ' ';
        text = scratch_format("%s%s\n", text, line);
    }
    return text;
}

static void start_duel(Headless **ann, Headless **bob, const char *bob_s_options)
{
    *ann = party_start("ann", "duel " PLAIN);
    *bob = party_start("bob", scratch_format("duel %s", bob_s_options));
    PARTY_SEES(*ann, "is here!");
    PARTY_SEES(*bob, "ann is here!");
    party_pass(4);
}

TEST(a_whole_duel_ends_alike_on_every_screen_and_one_key_brings_a_rematch)
{
    Headless *ann, *bob;
    start_duel(&ann, &bob, STRONG);
    PARTY_SEES(ann, "↓ 1 ROW ↓");
    Headless *const cat = party_start("cat", "watch ANN " PLAIN);
    PARTY_SEES(ann, "1 watching");
    PARTY_SEES(ann, "bob (auto) takes round 1");
    PARTY_SEES(ann, "bob (auto) wins 2-0");
    SHOWS(bob, "bob (auto) wins 2-0");
    SHOWS(cat, "bob (auto) wins 2-0");

    PARTY_SEES(ann, "wants a rematch!");

    LACKS(ann, "Your duels"); /* an autopilot does not count */
    party_pass(2);
    PARTY_SEES(party_press(ann, "\r"), "is here!");
    PARTY_SEES(cat, " against ");
}

TEST(a_rival_s_move_shows_within_two_ticks)
{
    Headless *ann, *bob;
    start_duel(&ann, &bob, PLAIN);
    const char *const before = court_in(ann, 0);
    headless_type(ann, RIGHT);
    party_pass(TICK_SECONDS / 2);
    const char *const moved = court_in(ann, 0);
    EXPECT(strcmp(moved, before) != 0);
    ck_assert_str_eq(court_in(bob, 1), moved);

    headless_type(bob, LEFT);
    party_pass(TICK_SECONDS / 2);
    const char *const answered = court_in(bob, 0);
    party_pass(TICK_SECONDS / 2);
    ck_assert_str_eq(court_in(ann, 1), answered);
}

TEST_EACH(a_stall_or_the_menu_gains_nothing_since_the_game_goes_on, 2)
{
    Headless *ann, *bob;
    start_duel(&ann, &bob, PLAIN);
    if (row == 0)
        party_stall(bob, true);
    else
        SHOWS(party_press(bob, "p"), "The game goes on");
    party_pass(9.5);
    EXPECT((strstr(headless_screen(ann), "bob is away: 1") != NULL) == (row == 0));
    party_stall(bob, false);
    party_press(bob, row == 0 ? "" : "p");

    /* Neither has touched a key, so nothing but the stall could part them. */
    PARTY_SEES(ann, row == 0 ? "ound 1" : "Round 1 is a draw");
    LACKS(ann, "bob takes");
    LACKS(bob, "bob takes");
}

/* Round about the limit, either outcome is right, but only if both have the same. */
TEST_EACH(a_player_who_is_gone_for_ten_seconds_forfeits_on_both_screens, 6)
{
    static const double SECONDS[] = {9.9, 10.0, 10.1, 10.45, 10.55, 30};
    Headless *ann, *bob;
    start_duel(&ann, &bob, PLAIN);
    party_stall(bob, true);
    party_pass(SECONDS[row]);
    party_stall(bob, false);
    party_pass(4);
    const bool forfeited = strstr(headless_screen(ann), "ann wins by forfeit");
    EXPECT(forfeited == (strstr(headless_screen(bob), "ann wins by forfeit") != NULL));
    EXPECT(row == 1 || forfeited == (SECONDS[row] > 10));
    if (forfeited) {
        SHOWS(ann, "Your duels: 1 won");
        SHOWS(bob, "You were gone for too long");
    }
}

TEST(a_link_that_is_dead_for_ten_seconds_forfeits_too)
{
    Headless *ann, *bob;
    start_duel(&ann, &bob, PLAIN);
    bob->app.terminal.is_stalled = true;
    party_pass(11);
    SHOWS(ann, "ann wins by forfeit");
}

TEST(giving_up_is_a_loss_but_leaving_in_the_countdown_is_nothing)
{
    Headless *const ann = party_start("ann", "duel " PLAIN);
    Headless *const shy = party_start("shy", "duel " PLAIN);
    PARTY_SEES(ann, "shy is here!");
    headless_stop(shy);
    PARTY_SEES(ann, "Waiting for a rival");
    LACKS(ann, "Your duels");

    Headless *const bob = party_start("bob", "duel " PLAIN);
    party_pass(5);
    SHOWS(party_press(bob, "p"), "Give up");
    SHOWS(party_press(bob, "m"), "Together");
    /* They are one account, so it has both results. */
    PARTY_SEES(ann, "Your duels: 1 won, 1 lost");
    SHOWS(ann, "bob has left");
    LACKS(ann, "Rematch");
}

TEST(a_room_meets_only_the_same_word_and_the_title_shows_who_waits_in_none)
{
    Headless *const ann = party_start("ann", "duel Ünder/../Hill " PLAIN);
    Headless *const bob = party_start("bob", "duel " PLAIN);
    party_start("cat", "race ünder/../hill " PLAIN);
    Headless *const title = party_start("dan", PLAIN);
    party_pass(8);
    SHOWS(title, "4 here · bob wants a duel  ");
    SHOWS(ann, "Ünder/../Hill");

    SHOWS(party_press(ann, "\r"), "waiting for a rival");
    party_pass(6);
    party_start("eve", "duel ünder/../HILL " PLAIN);
    PARTY_SEES(ann, "eve is here!");
    SHOWS(bob, "Waiting for a rival");
}

TEST(a_crowd_that_comes_at_once_is_paired_off_and_a_stalled_guest_holds_nobody_for_long)
{
    Headless *players[7];
    for (int i = 0; i < COUNT_OF(players); i++)
        players[i] = party_start("twin", "duel " PLAIN);
    party_pass(1);
    int playing = 0;
    Headless *waiter = NULL;
    for (int i = 0; i < COUNT_OF(players); i++)
        if (strstr(headless_screen(players[i]), " twin 2 "))
            playing++;
        else
            waiter = players[i];
    ck_assert_int_eq(playing, 6);

    party_stall(party_start("bob", "duel " PLAIN), true);
    PARTY_SEES(waiter, "bob is away");
    /* Tickets age by the real clock. */
    EXPECT(scratch_run("touch -d yesterday " STATE "/lobby/wait-*").status == 0);
    party_pass(10);
    SHOWS(waiter, "Waiting for a rival");
}

TEST(in_a_race_those_who_are_out_watch_the_rest_and_all_agree_on_the_last_bird)
{
    Headless *const ann = party_start("ann", "race " PLAIN);
    Headless *const bob = party_start("bob", "race " STRONG);
    PARTY_SEES(ann, ": ann, bob");
    Headless *const cat = party_start("cat", "race --autoplay --difficulty easy " PLAIN);
    Headless *const dan = party_start("dan", "race " PLAIN);
    PARTY_SEES(ann, "4 birds");
    party_pass(4);
    headless_stop(dan);
    PARTY_SEES(ann, "out: ◂ bob (auto) ▸");
    SHOWS(party_press(ann, RIGHT), "out: ◂ cat (auto) ▸");

    Headless *const eve = party_start("eve", "watch cat " PLAIN);
    PARTY_SEES(ann, " wins");
    Headless *const screens[] = {ann, bob, cat, eve};
    for (int i = 0; i < COUNT_OF(screens); i++)
        SHOWS(screens[i], "bob (auto) wins");
}

TEST(eight_fill_a_race_and_the_ninth_waits_for_the_next)
{
    Headless *last = NULL;
    Headless *const first = party_start("p", "race " PLAIN);
    for (int i = 1; i < 9; i++)
        last = party_start("p", "race " PLAIN);
    party_pass(1);
    SHOWS(first, "8 birds");
    SHOWS(last, "Waiting for a rival");
}

TEST(at_one_terminal_letters_and_arrows_each_move_their_own_paddle_with_no_releases)
{
    Headless *const pair = party_start("ann", "duel --players 2 " PLAIN);
    Headless *const mirror = party_start("ann", "duel --players 2 " PLAIN);
    party_pass(3.2);
    const char *const at_rest = court_in(pair, 0);
    /* The one's key comes in the middle of the other's glide. */
    headless_type(pair, "a" RIGHT);
    headless_type(mirror, LEFT "d");
    party_pass(0.3);
    ck_assert_str_eq(court_in(pair, 0), court_in(mirror, 1));
    ck_assert_str_eq(court_in(pair, 1), court_in(mirror, 0));
    EXPECT(strcmp(court_in(pair, 0), at_rest) != 0 &&
           strcmp(court_in(pair, 0), court_in(pair, 1)) != 0);

    SHOWS(party_press(pair, "p"), "Resume");
    party_pass(20);
    party_press(pair, "p");
    PARTY_SEES(pair, "Rematch");
    EXPECT(!strstr(stored_names(STATE), "duels"));
}

TEST(with_nowhere_to_meet_it_says_why_and_the_autopilot_still_plays)
{
    scratch_write(".local", "not a directory");
    Headless *const ann = party_start("ann", "duel " PLAIN);
    party_pass(2);
    SHOWS(party_press(ann, "x"), "Nobody can meet you");
    PARTY_SEES(party_press(ann, "\r"), "Robin wins 2-0");
}
