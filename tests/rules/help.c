/* Help's pages, and the table at the end of a run. */
#include <stdlib.h>

#include "base/text.h"
#include "play/game_list.h"
#include "support/headless.h"
#include "support/stored.h"

/* Each word, since the text may have been wrapped anywhere. */
static void expect_words(Headless *headless, const char *text)
{
    char *const words = text_copy(text);
    for (char *rest = words; rest;)
        SHOWS(headless, strsep(&rest, " \n"));
    free(words);
}

TEST(help_opens_on_each_game_s_goal_and_rules_and_they_fit_40_by_14)
{
    for (const GameEntry *entry = GAME_LIST; entry < GAME_LIST + GAME_COUNT; entry++) {
        Headless *const game = headless_start(entry->name);
        headless_resize(game, 40, 14);
        PRESS_TO_SHOW(game, "?", scratch_format("HELP: %s", entry->title));
        expect_words(game, entry->summary);
        if (entry->scene->legends && entry->scene->legends->rules)
            expect_words(game, entry->scene->legends->rules);
        PRESS_TO_SHOW(game, RIGHT, "HELP: keys");
        headless_stop(game);
    }
}

TEST(help_has_only_the_keys_that_apply)
{
    Headless *const flappy = headless_start("flappy");
    PRESS_TO_SHOW(flappy, "?" RIGHT, "flaps");
    SHOWS(flappy, "2/2");
    LACKS(flappy, "paddle");
    LACKS(flappy, "save");

    Headless *const juggle = headless_start("juggle --kiosk .");
    PRESS_TO_SHOW(juggle, "?" RIGHT, "stop the paddle");
    LACKS(juggle, "Space");
    LACKS(juggle, "suspend");
}

TEST(the_title_s_help_covers_every_game)
{
    Headless *const title = headless_start("");
    PRESS_TO_SHOW(title, "?", "serves, flaps");
    for (int i = 0; i < GAME_COUNT; i++)
        while (!strstr(headless_screen(headless_press(title, RIGHT)), GAME_LIST[i].summary))
            LACKS(title, "HELP: keys");
}

TEST_EACH(after_a_name_the_table_shows_with_that_row_marked, 3)
{
    static const Size SIZES[] = {{40, 14}, {80, 24}, {200, 50}};
    scratch_write("p.lvl", EASY_WIN);
    Headless *const game = headless_start("breakout p.lvl --pure");
    headless_resize(game, SIZES[row].columns, SIZES[row].rows);
    for (int rank = 1; rank <= 10; rank++) {
        PASS_UNTIL_SHOWN(headless_press(game, " "), "Your name");
        headless_pass(game, 1);
        PRESS_TO_SHOW(game, rank < 10 ? "Ann\r" : "Bo\r",
                      scratch_format("▸%2d %s", rank, rank < 10 ? "Ann" : "Bo"));
        PRESS_TO_SHOW(game, RIGHT, scratch_format("▸%2d", rank));
        EXPECT(scratch_count(headless_screen(game), "▸") == 1);
        PRESS_TO_SHOW(game, "\r", "Play again");
        headless_press(game, "\r");
    }
}
