/* Giving a pack to a friend. */
#include "support/screen_checks.h"
#include "support/stored.h"

#define LEVELS ".local/share/brickbird/levels"

TEST(add_copies_a_pack_of_either_format_byte_for_byte_and_it_plays_by_name)
{
    const char *const text = "\xef\xbb\xbf; from a friend\r\npack: Gift\r\nlevel: Wrapped\r\nR\r\n";
    scratch_write("My Pack; $(rm x) (1).LVL", text);
    const Outcome added = scratch_run(
        scratch_format("brickbird add My* '%s'", scratch_source("tests/data/lbreakout-set")));
    ck_assert_int_eq(added.status, 0);
    EXPECT_WITHIN(added.out, "Added 1 level. To play: brickbird breakout My-Pack-rm-x-1\n");
    ck_assert_str_eq(scratch_read(LEVELS "/My-Pack-rm-x-1.lvl"), text);
    ck_assert_str_eq(scratch_run("brickbird check lbreakout-set").out,
                     scratch_run(scratch_format("brickbird check '%s'",
                                                scratch_source("tests/data/lbreakout-set")))
                         .out);
    screen_start("brickbird breakout My-Pack-rm-x-1 --effects off", "Wrapped");
}

TEST(add_never_replaces_or_hides_a_different_pack_and_adds_none_twice)
{
    scratch_write(LEVELS "/mine.lvl", EASY_WIN);
    scratch_write("mine.lvl", TEN_POINTS);
    scratch_write("classic.lvl", TEN_POINTS);
    EXPECT_WITHIN(scratch_run("brickbird add mine.lvl classic.lvl").out,
                  "A different pack is called mine");
    EXPECT_WITHIN(scratch_run("brickbird add mine.lvl").out,
                  "already have it: 1 level. To play: brickbird breakout mine-2");
    ck_assert_str_eq(stored_names(LEVELS), "classic-2.lvl mine-2.lvl mine.lvl ");
    ck_assert_str_eq(scratch_read(LEVELS "/mine.lvl"), EASY_WIN);
}

TEST(add_refuses_a_pack_with_a_mistake_and_goes_on_to_the_next)
{
    scratch_write("bad.lvl", EASY_WIN "level:\nRx\n");
    scratch_write("good.lvl", EASY_WIN);
    const Outcome added = scratch_run("brickbird add bad.lvl good.lvl");
    ck_assert_int_eq(added.status, 1);
    EXPECT_WITHIN(added.err, "bad.lvl:5:2: unknown character 'x'");
    ck_assert_str_eq(stored_names(LEVELS), "good.lvl ");
}

TEST(a_file_s_name_alone_plays_it)
{
    scratch_write("gift.lvl", TEN_POINTS EASY_WIN);
    screen_start("brickbird gift.lvl --level 2 --effects off", "LEVEL 2/2");
}

TEST(an_installed_pack_is_listed_once_and_found_by_its_title)
{
    scratch_write("system/brickbird/levels/xmas.lvl",
                  "pack: Winter Ölympics\nauthor: A. N. Other\n" EASY_WIN);
    scratch_write("later/brickbird/levels/xmas.lvl", TEN_POINTS);
    scratch_write("system/brickbird/levels/classic.lvl", TEN_POINTS);
    const char *const packs =

        scratch_run("XDG_DATA_DIRS=$HOME/system:$HOME/later brickbird packs").out;
    EXPECT(scratch_count(packs, "\nxmas\t") == 1 && strstr(packs, "Winter"));
    EXPECT(scratch_count(packs, "\nclassic\t") == 1);

    Session *const session = screen_start("brickbird --effects off", "Quit");
    screen_click_on(session, "More");
    screen_click_on(session, "Level packs");
    SEE(session, "classic");
    PRESS_AND_SEE(session, "r ölymp", "Winter Ölympics, by A. N. Other");
    SEE_NO(session, "classic");
}

TEST(the_picker_shows_a_broken_level_s_mistake_in_place_of_its_bricks)
{
    scratch_write(LEVELS "/typo.lvl", "level: First\nRx\n" EASY_WIN);
    Session *const session = screen_start("brickbird --effects off", "Quit");
    screen_click_on(session, "More");
    screen_click_on(session, "Level packs");
    SEE(session, "classic");
    PRESS_AND_SEE(session, "typo", "mistake at line 2");
}
