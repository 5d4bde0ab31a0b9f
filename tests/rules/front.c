/* What is round the games: lettering, panels, menus and the title. */
#include <stdlib.h>

#include "base/text.h"
#include "draw/font.h"
#include "draw/panel.h"
#include "support/contrast.h"
#include "support/headless.h"
#include "support/stored.h"

static const Look SMOOTH = {.depth = DEPTH_RGB, .blocks = true};
enum { BRIGHT_SKY = 0xf0f8ff };

/* A '#' for each pixel of ink, and a '.' for any other. */
static const char *ink_of(const Canvas *canvas)
{
    const int count = 2 * canvas->rows * canvas->columns;
    char *const ink = scratch_zeroed((size_t)count + 1);
    for (int i = 0; i < count; i++)
        ink[i] = colour_is_ink(canvas->pixels[i]) ? '#' : '.';
    return ink;
}

TEST(every_character_of_the_font_has_a_shape_of_its_own)
{
    static const char CHARACTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:-+'/ ";
    const char *shapes[sizeof CHARACTERS];
    Canvas canvas = canvas_new(7, 3, SMOOTH);
    for (int i = 0; CHARACTERS[i]; i++) {
        const char text[] = {CHARACTERS[i], '\0'};
        EXPECT(font_fits(&canvas, canvas_bounds(&canvas), text));
        canvas_clear(&canvas, COLOUR_NIGHT);
        font_banner(&canvas, canvas_bounds(&canvas), text, HUE_RED);
        shapes[i] = ink_of(&canvas);
        for (int j = 0; j < i; j++)
            ck_assert_msg(strcmp(shapes[i], shapes[j]) != 0, "%s is %c", text, CHARACTERS[j]);
    }
    canvas_free(&canvas);
}

TEST(a_banner_leaves_the_scene_between_its_words)
{
    Canvas canvas = canvas_new(40, 7, SMOOTH);
    canvas_clear(&canvas, BRIGHT_SKY);
    font_banner(&canvas, rect_grown(canvas_bounds(&canvas), -2, -2), "H H", HUE_RED);
    EXPECT(colour_is_ink(canvas_pixel(&canvas, 8, 7)));
    EXPECT(colour_contrast(canvas_pixel(&canvas, 7, 7), BRIGHT_SKY) > 7);
    EXPECT(canvas_pixel(&canvas, 20, 7) == BRIGHT_SKY);
    canvas_free(&canvas);
}

TEST(a_panel_shows_the_scene_and_its_faintest_text_still_reads)
{
    static const Colour SCENES[] = {BRIGHT_SKY, COLOUR_NIGHT};
    Colour grounds[COUNT_OF(SCENES)];
    Canvas canvas = canvas_new(20, 7, SMOOTH);
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        canvas_clear(&canvas, SCENES[i]);
        panel_frame(&canvas, panel_centred(&canvas, 8, 1), "");
        grounds[i] = canvas_pixel(&canvas, 10, 7);
        EXPECT(colour_contrast(grounds[i], PEN_FAINT.text) >= 3);
    }
    EXPECT(grounds[0] != grounds[1]);
    canvas_free(&canvas);
}

TEST(a_dialog_s_title_is_text_only_where_it_is_not_a_banner)
{
    Headless *const game = headless_start("breakout classic");
    PRESS_TO_SHOW(game, " p", "Resume");
    LACKS(game, "PAUSED");
    headless_resize(game, 40, 14);
    PRESS_TO_SHOW(game, "q", "Quit?");
    PRESS_TO_SHOW(game, "np" DOWN DOWN "\ry", "You ended the run");
    SHOWS(game, "STOPPED");
}

TEST_EACH(a_level_s_title_is_in_the_hud_unless_it_is_a_banner, 2)
{
    const char *const title = row ? "Café" : "Cafe";
    scratch_write("p.lvl", scratch_format("level: %s\nRRR\n", title));
    Headless *const game = headless_start("breakout p.lvl");
    EXPECT(scratch_count(headless_screen(game), title) == row);
    headless_pass(headless_press(game, " "), 0.1);
    EXPECT(scratch_count(headless_screen(game), title) == 1);
}

TEST(a_level_s_title_is_no_banner_where_that_would_cover_something)
{
    scratch_write("p.lvl", "level: Deep\n35,5,5,25,10,\nR|R|R|R|R|R|R|R|R|R|R|R|R|R|R\n");
    SHOWS(headless_start("breakout p.lvl"), "Deep");
    scratch_write("p.lvl", "level: Deep\n35,95,5,25,10,\nR|R|R|R|R|R|R|R|R\n");
    EXPECT(!strstr(headless_screen(headless_start("breakout p.lvl")), "Deep"));
}

/* Which tells one game's picture from another's. */
static bool has_backdrop_of(Headless *title, const char *game)
{
    Headless *const played = headless_start(game);
    headless_pass(title, 0.5);
    headless_screen(title);
    return title->canvas.backdrop_painter == played->canvas.backdrop_painter &&
           title->canvas.backdrop_plan.variant == played->canvas.backdrop_plan.variant;
}

TEST(the_title_shows_the_game_that_was_last_chosen)
{
    Headless *const title = headless_start("");
    EXPECT(has_backdrop_of(title, "breakout") && !has_backdrop_of(title, "rush"));
    EXPECT(has_backdrop_of(headless_press(title, UP UP UP UP), "rush"));
    EXPECT(has_backdrop_of(headless_press(title, DOWN DOWN), "rush"));
    EXPECT(has_backdrop_of(headless_press(title, "\r"), "juggle"));
}

TEST(pure_classic_is_pure_for_that_game_only)
{
    Headless *const title = headless_start("");
    PRESS_TO_SHOW(title, TO_MORE DOWN DOWN "\r", "LEVEL 1/7");
    headless_pass(headless_press(title, " "), 0.1);
    PRESS_TO_SHOW(title, "pm", "▸ Continue: classic 1");
    EXPECT_WITHIN(stored_run(), "pure: yes");
    headless_pass(headless_press(title, DOWN "\r "), 0.1);
    PRESS_TO_SHOW(title, "pm", "Continue: Dusk 1");
    EXPECT_WITHIN(stored_run(), "pure: no");
}

TEST(continue_says_where_the_latest_run_is)
{
    Headless *const game = headless_start("rush");
    headless_pass(headless_press(game, " "), 0.1);
    PRESS_TO_SHOW(game, "pm", "Continue: Rush");
    scratch_write("a-name-too-long-for-a-menu.lvl", TEN_POINTS TEN_POINTS);
    Headless *const later = headless_start("breakout a-name-too-long-for-a-menu.lvl --level 2");
    headless_resize(later, 40, 14);
    headless_pass(headless_press(later, " "), 0.1);
    PRESS_TO_SHOW(later, "pm", "Continue: a-name-too-l… 2");
    SHOWS(later, "Quit");
}

TEST(the_title_rests_when_left_alone_and_never_moves_without_effects)
{
    Headless *const title = headless_start("");
    EXPECT(title->client.state(&title->app) == CLIENT_MOVING);
    headless_pass(title, 61);
    EXPECT(title->client.state(&title->app) == CLIENT_RESTING);

    Headless *const plain = headless_start("--effects off");
    EXPECT(has_backdrop_of(headless_press(plain, DOWN DOWN), "breakout --effects off"));
    EXPECT(plain->client.state(&plain->app) == CLIENT_RESTING);
}

TEST_EACH(thousands_are_parted_by_commas, 5)
{
    static const struct {
        int64_t number;
        const char *text;
    } NUMBERS[] = {{0, "0"},
                   {999, "999"},
                   {1000, "1,000"},
                   {-100000, "-100,000"},
                   {INT64_MIN, "-9,223,372,036,854,775,808"}};
    char text[TEXT_NUMBER_BYTES];
    ck_assert_str_eq(text_of_number(NUMBERS[row].number, text), NUMBERS[row].text);
}
