/* Watching those who play alone. */
#include <unistd.h>

#include "play/game_list.h"
#include "support/harness.h"
#include "support/party.h"
#include "support/props.h"

/* All that is below the notes at the top. */
static const char *picture_of(Headless *headless)
{
    return scratch_format("%s", strchr(strchr(headless_screen(headless), '\n') + 1, '\n'));
}

static void expect_same_picture(Headless *player, Headless *watcher)
{
    const char *const played = picture_of(player);
    ck_assert_msg(strcmp(played, picture_of(watcher)) == 0, "%.1900s\n%.1900s", played,
                  picture_of(watcher));
}

TEST_EACH(any_game_can_be_joined_in_mid_play_and_looks_the_same, 6)
{
    EXPECT(!game_has_rivals(&GAME_LIST[row]));
    Headless *const ann =
        party_start("ann", scratch_format("%s --autoplay --effects off", GAME_LIST[row].name));
    party_pass(20);
    Headless *const bob = party_start("bob", "watch --effects off");
    SHOWS(bob, scratch_format("%-10sann", GAME_LIST[row].title));
    SHOWS(party_press(bob, "\r"), "watching ann");
    PARTY_SEES(ann, "1 watching");
    party_pass(1);
    expect_same_picture(ann, bob);

    party_press(bob, ESCAPE);
    party_pass(1);
    LACKS(ann, "watching");
}

TEST(a_watcher_needs_no_pack_and_follows_through_levels_rewinds_and_new_games)
{
    scratch_write("own.lvl", "; a private remark\n" EASY_WIN TEN_POINTS);
    Headless *const bob = party_start("bob", "watch ann --effects off");
    SHOWS(bob, "Waiting for ann");
    Headless *const ann = party_start("ann", "breakout own.lvl --effects off --seed 1");
    EXPECT(unlink("own.lvl") == 0);
    PARTY_SEES(bob, "ann is getting ready");
    EXPECT(scratch_run("grep -r remark .local").status == 1);

    party_press(ann, " ");
    PARTY_SEES(bob, "LEVEL 2/2");
    party_press(ann, "\033[<35;10;20M\033[<0;31;20M");
    ann->app.terminal.unseen_seconds = 5;
    party_pass(1);
    ann->client.stall(&ann->app);
    party_pass(3);
    expect_same_picture(ann, bob);

    PARTY_SEES((party_press(ann, "p"), bob), "ann has paused");
    PARTY_SEES((party_press(ann, "m"), bob), "ann is between games");
    party_press(ann, UP UP UP UP "\r");
    PARTY_SEES(bob, "STREAK");
    headless_stop(ann);
    PARTY_SEES(bob, "ann has left");
}

TEST(a_long_game_goes_on_in_a_new_stream_so_that_none_grows_without_end)
{
    Headless *const ann = party_start("ann", "juggle --autoplay --effects off");
    Headless *const bob = party_start("bob", "watch ann --effects off");
    party_pass(7 * 60);
    expect_same_picture(ann, bob);
    ck_assert_str_eq(
        scratch_run("find .local -name 'game-*' -size -100k -printf x -o -name 'game-*' -print")
            .out,
        "x");
}

TEST(with_nobody_there_the_autopilots_play_a_duel)
{
    Headless *const bob = party_start("bob", "watch --effects off --seed 1");
    SHOWS(bob, "Nobody else is playing");
    PARTY_SEES(party_press(bob, "\r"), "takes round 1");
}
