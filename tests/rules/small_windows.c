/* The smallest window, a phone's, and playing by taps alone. */
#include <stdlib.h>

#include "base/text.h"
#include "games/juggle/juggle.h"
#include "play/controls.h"
#include "play/match.h"
#include "support/court.h"
#include "support/headless.h"
#include "support/stored.h"

static const struct {
    const char *arguments, *keys, *text;
} SCREENS[] = {
    {"", UP, "Quit"},
    {"", "?", "save and quit now"},
    {"breakout", "?" RIGHT RIGHT, "narrow paddle"},
    {"breakout", "?" RIGHT RIGHT RIGHT, "only a piercing ball breaks it"},
    {"breakout", "?" LEFT, "and any out of reach, for no points."},
    {"endless", "?", "Loose groups of up to three break."},
    {"daily", "?", "Anonymous attempts all count."},
    {"daily", "?" RIGHT RIGHT, "Loose groups of up to three break."},
    {"daily", "", "this counts"},
    {"", TO_MORE UP UP UP "\r", "◂ normal ▸"},
    {"", TO_MORE UP UP UP "\r" UP UP UP "\r", "Enter always work"},
    {"", TO_MORE UP UP UP UP "\r", "9,210 L7"},
    {"", TO_MORE UP UP UP UP UP UP "\r", "Type to find"},
    {"breakout classic", "", "Space serves"},
    {"breakout classic --keys latch", "", "Space serves"},
    {"breakout classic --seed 1", " p", "Save and go to the menu"},
    {"breakout classic", " pr", "End it, and enter its score"},
    {"juggle", "", "drag the mouse"},
    {"rush", "", "Space or a click flaps"},
    {"duel", "?", "A lost ball brings you a row."},
    {"race", "?", "score wins."},
    {"duel", UP UP, "Back"},
    {"duel --players 2", "", "Tap ← →, or mouse"},
    {"race", "\r", "Space or a click flaps"},
    {"watch", "", "the autopilots"},
    {"edit classic", "i", "Enter menu"},
    {"edit classic", "\t", "no pickup"},
    {"edit classic", "l" UP UP, "How far down the paddle is"},
    {"edit new", "w" UP UP, "What is told once"},
    {"edit classic", "7 c" DOWN, "campaign"},
    {"edit classic", "7 c" DOWN "\r", "Done"},
};

TEST_EACH(every_screen_fits_40_by_14, COUNT_OF(SCREENS))
{
    stored_install("scores.v2", STATE "/scores");
    Headless *const headless = headless_start(SCREENS[row].arguments);
    headless_resize(headless, 40, 14);
    headless_press(headless, SCREENS[row].keys);
    SHOWS(headless, SCREENS[row].text);
    /* A title in the top row may be cut short. */
    const char *const screen = headless_screen(headless);
    ck_assert_msg(!strstr(strchr(screen, '\n'), "…"), "%s", screen);
}

TEST(every_game_fills_a_phone_s_window)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        Match *const match = scratch_zeroed(sizeof *match);
        Canvas canvas = canvas_new(45, 60, (Look){.depth = DEPTH_256, .blocks = true});
        match_start(match, &GAME_LIST[i], &(GameSetup){.pack = court_pack("campaign")});
        match_arrange(match, &canvas, rect_of_cells(0, 1, 45, 59));
        EXPECT(match->view.area.width >= (game_has_rivals(&GAME_LIST[i]) ? 39 : 42) &&
               match->view.area.height >= 0.7 * 2 * 59);
        canvas_free(&canvas);
    }
}

static void tap(Headless *headless, int column, int row)
{
    Input input = {.kind = INPUT_MOUSE_PRESSED,
                   .time = headless->now,
                   .column = column,
                   .row = row,
                   .button = BUTTON_LEFT};
    headless_screen(headless);
    headless->client.input(&headless->app, &input);
    input.kind = INPUT_MOUSE_RELEASED;
    input.button = BUTTON_NONE;
    if (headless_is_running(headless))
        headless->client.input(&headless->app, &input);
    headless_pass(headless, 0.05);
}

static void tap_on(Headless *headless, const char *text)
{
    SHOWS(headless, text);
    const char *next = headless_screen(headless);
    int column = 0;
    int row = 0;
    for (const char *const found = strstr(next, text); next < found;) {
        const bool ends_row = text_next(&next) == L'\n';
        column = ends_row ? 0 : column + 1;
        row += ends_row;
    }
    tap(headless, column, row);
}

TEST(taps_alone_play_pause_continue_and_end_a_run)
{
    scratch_write(LEVELS "/ten.lvl", TEN_POINTS);
    Headless *const phone = headless_start("");
    headless_resize(phone, 45, 60);
    tap_on(phone, "More");
    tap_on(phone, "Level packs");
    tap_on(phone, "ten");
    tap(phone, 22, 40);
    PASS_UNTIL_SHOWN(phone, " 10 ");
    tap_on(phone, "≡");
    tap_on(phone, "Save and go to the menu");
    tap_on(phone, "Back");
    tap_on(phone, "Continue");
    tap_on(phone, "≡");
    tap_on(phone, "Stop");
    tap_on(phone, "Yes");
    tap_on(phone, "OK");
    tap_on(phone, "Enter goes on");
    tap_on(phone, "Quit");
    EXPECT(!headless_is_running(phone));
    ck_assert_str_eq(stored_scores(), "ten normal 1 tester 10\n");
}

TEST(taps_alone_work_the_map)
{
    scratch_write(LEVELS "/two.lvl", "level:\nworld: dusk\nR\nlevel:\nworld: reef\nB\n");
    Headless *const phone = headless_start("");
    headless_resize(phone, 45, 60);
    headless_press(phone, TO_MORE UP UP UP UP UP UP "\rtwo");
    tap_on(phone, "Tab: map");
    tap_on(phone, "▸");
    SHOWS(phone, "Locked: clear Dusk 1 first");
    tap_on(phone, "◂");
    tap_on(phone, "☆☆☆");
    tap_on(phone, "≡");
    tap_on(phone, "Menu");
    tap_on(phone, "Back");
    SHOWS(phone, "Tab: map");
}

TEST(a_tap_finds_its_item_in_a_large_window_s_airy_menu)
{
    Headless *const tablet = headless_start("");
    headless_resize(tablet, 200, 50);
    tap_on(tablet, "More");
    tap_on(tablet, "Options");
    tap_on(tablet, "Change the keys");
    SHOWS(tablet, "Back to the usual keys");
}

TEST(a_tap_on_a_list_s_arrow_turns_the_page)
{
    Headless *const phone = headless_start("edit classic");
    headless_resize(phone, 40, 14);
    tap_on(phone, "Enter menu");
    tap_on(phone, "↓");
    LACKS(phone, "Play this level");
    tap_on(phone, "↓");
    SHOWS(phone, "Close this menu");
    tap_on(phone, "↑");
    tap_on(phone, "↑");
    SHOWS(phone, "Play this level");
}

TEST(a_tap_sends_juggle_s_paddle_all_the_way_but_a_click_only_while_it_is_held)
{
    static const Viewport VIEW = {.scale_x = 1};
    for (int is_tap = 0; is_tap < 2; is_tap++) {
        Controls controls = controls_new(&JUGGLE);
        controls_input(&controls,
                       &(Input){.kind = INPUT_MOUSE_PRESSED, .time = 5, .button = BUTTON_LEFT},
                       &VIEW);
        controls_input(&controls, &(Input){.kind = INPUT_MOUSE_RELEASED, .time = is_tap ? 5 : 5.1},
                       &VIEW);
        EXPECT(controls_tick(&controls, 6.5, &VIEW).pointer_down == is_tap);
    }
}
