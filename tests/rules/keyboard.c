/* Text, pastes, locales and rebound keys, through the screens. */
#include <stdlib.h>

#include "base/text.h"
#include "draw/cell.h"
#include "support/headless.h"
#include "support/stored.h"

#define PASTE(text) "\033[200~" text "\033[201~"
#define TO_THE_KEYS TO_MORE UP UP UP "\r" UP UP UP "\r"

static const char *title_after_typing(const char *bytes)
{
    scratch_write("p.lvl", "level:\nR");
    PRESS_TO_SHOW(headless_start("edit p.lvl"), scratch_format("e%s\rs", bytes), "Saved");
    const char *const title = strstr(scratch_read("p.lvl"), "level: ") + strlen("level: ");
    return scratch_format("%.*s", (int)strcspn(title, "\n"), title);
}

static const char *const TYPED[][2] = {
    {"हिन्दी", "हिन्दी"},
    {"Jose\u0301 Vie\u0323\u0302t", "Jose\u0301 Vie\u0323\u0302t"},
    {"\u0301a\xe2\x80\x8f"
     "b",
     "ab"},
    {PASTE("body shop\r\n"), "body shop"},
    {"\033[49;;49u\033[57409;129;46u\033[57412;129;45u\033[57413;129;43u", "1.-+"},
};

TEST_EACH(typed_and_pasted_text_is_kept, COUNT_OF(TYPED))
{
    ck_assert_str_eq(title_after_typing(TYPED[row][0]), TYPED[row][1]);
}

TEST(outside_a_text_field_a_paste_is_nothing)
{
    static const char *const STARTS[] = {"edit p.lvl", "breakout p.lvl", "--effects off"};
    scratch_write("p.lvl", "level:\nR\nlevel:\nB");
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        Headless *const headless = headless_start(STARTS[i]);
        const char *const before = scratch_format("%s", headless_screen(headless));
        PRESS_TO_SHOW(headless, PASTE("body shop\rq\033[B\r"), before);
        headless_stop(headless);
    }
    ck_assert_str_eq(scratch_read("p.lvl"), "level:\nR\nlevel:\nB");
}

TEST(text_is_typed_in_the_locale_s_own_encoding)
{
    harness_use_locale("de_DE", "ISO-8859-1");
    ck_assert_str_eq(title_after_typing("J\xf6rg"), "Jörg");
}

TEST(keywords_and_keys_do_not_depend_on_the_locale)
{
    harness_use_locale("tr_TR", "ISO-8859-9");
    scratch_write("p.lvl", "level:\nFIELD: 480,320,300\nB(WIDE) R");
    EXPECT(scratch_run("brickbird check p.lvl --difficulty=HARD").status == 0);
    PRESS_TO_SHOW(headless_start("edit p.lvl"), "I", "C blue");
}

static int paddle_column(Headless *game)
{
    headless_pass(game, 0.5);
    headless_screen(game);
    int column = 0;
    while (column < 80 && cell_at(&game->canvas, column, 22).glyph != L'▄' &&
           cell_at(&game->canvas, column, 22).glyph != L'█')
        column++;
    return column;
}

TEST(keys_are_rebound_to_any_character_and_hints_and_help_show_them)
{
    Headless *game = headless_start("");
    PRESS_TO_SHOW(game, TO_THE_KEYS "\r", "press a key");
    PRESS_TO_SHOW(game, "ф" DOWN "\rВ", "Right                 В");
    PRESS_TO_SHOW(game, UP UP UP UP UP UP "\r:", "Pause                 :");
    headless_stop(game);
    ck_assert_str_eq(scratch_read(SETTINGS),
                     "brickbird settings 1\nleft key: ф\nright key: в\npause key: :\n");

    game = headless_start("breakout --effects off");
    SHOWS(game, "or Ф В,");
    const int middle = paddle_column(game);
    EXPECT(paddle_column(headless_press(game, "Ф")) == middle - 8);
    EXPECT(paddle_column(headless_press(game, "adp")) == middle - 8);
    EXPECT(paddle_column(headless_press(game, "в")) == middle);
    EXPECT(paddle_column(headless_press(game, RIGHT)) == middle + 8);
    PRESS_TO_SHOW(game, ":", "Resume");
    PRESS_TO_SHOW(game, ":?" RIGHT, "← → Ф В");
}

TEST(a_key_that_is_taken_is_swapped_and_the_usual_ones_come_back)
{
    Headless *const game = headless_start("");
    PRESS_TO_SHOW(game, TO_THE_KEYS "\rq", "Quit                  A");
    PRESS_TO_SHOW(game, "\r ", "Left                  Q");
    PRESS_TO_SHOW(game, UP UP "\r", "Left                  A");
    EXPECT(memcmp(game->app.settings.keys, SETTINGS_DEFAULT.keys, sizeof SETTINGS_DEFAULT.keys) ==
           0);
}

TEST(a_shifted_key_is_let_go_even_if_shift_goes_first)
{
    scratch_write(SETTINGS, "brickbird settings 1\nright key: >\n");
    Headless *const game = headless_start("breakout --effects off");
    game->app.terminal.reports_releases = true;
    const int middle = paddle_column(game);
    EXPECT(paddle_column(headless_press(game, "\033[46:62;2;62u\033[46;1:3u")) == middle + 1);
}
