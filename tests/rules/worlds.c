/* The backdrops of the ball games. */
#include "scenes/worlds.h"
#include "draw/cell.h"
#include "scenes/court_art.h"
#include "support/contrast.h"
#include "support/court.h"
#include "support/harness.h"

enum { NAMED_WORLDS = WORLD_COUNT - WORLD_DUSK };

static Viewport begin_frame(Canvas *canvas, World world)
{
    const Viewport view = court_art_fit(canvas, court_grid("classic"),
                                        rect_of_cells(0, 1, canvas->columns, canvas->rows - 1));
    worlds_begin_frame(canvas, &view, world);
    return view;
}

static Colour brightest_in(const Canvas *canvas, Rect rect)
{
    Colour brightest = 0;
    double most = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            if (x > rect.x && canvas_pixel(canvas, x, y) == canvas_pixel(canvas, x - 1, y))
                continue;
            const Colour seen = depth_appearance(canvas_pixel(canvas, x, y), canvas->look.depth);
            const double luminance = colour_luminance(seen);
            if (luminance > most) {
                most = luminance;
                brightest = seen;
            }
        }
    return brightest;
}

static void expect_to_stand_out(Colour colour, Colour ground, Depth depth)
{
    const Colour seen = depth_appearance(colour, depth);
    ck_assert_msg(colour_luminance(seen) > colour_luminance(ground) &&
                      colour_contrast(seen, ground) >= 3,
                  "%06x is lost against %06x", seen, ground);
}

/* Bricks and paddles are in a base shade, and pickups in a light one. */
TEST_EACH(everything_in_play_has_a_contrast_of_3_to_1_with_every_pixel_of_a_world, NAMED_WORLDS)
{
    static const struct {
        int columns, rows;
    } SIZES[] = {{40, 14}, {40, 60}, {80, 24}, {120, 35}, {400, 100}};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        for (Depth depth = DEPTH_256; depth <= DEPTH_RGB; depth++) {
            Canvas canvas =
                canvas_new(SIZES[i].columns, SIZES[i].rows, (Look){.depth = depth, .blocks = true});
            const Viewport view = begin_frame(&canvas, (World)(WORLD_DUSK + row));
            const Colour ground = brightest_in(&canvas, view.area);
            expect_to_stand_out(COLOUR_BALL, ground, depth);
            for (Hue hue = 0; hue < HUE_COUNT; hue++) {
                expect_to_stand_out(hue_shade(hue, SHADE_BASE), ground, depth);
                expect_to_stand_out(hue_shade(hue, SHADE_LIGHT), ground, depth);
            }
            canvas_free(&canvas);
        }
}

TEST_EACH(scenery_goes_on_beyond_the_walls_more_dimly, NAMED_WORLDS)
{
    Canvas canvas = canvas_new(200, 24, (Look){.depth = DEPTH_RGB, .blocks = true});
    const Rect field = begin_frame(&canvas, (World)(WORLD_DUSK + row)).area;
    const Colour outside = brightest_in(&canvas, (Rect){0, field.y, field.x - 4, field.height});
    EXPECT(outside != COLOUR_SURROUND);
    EXPECT(colour_luminance(outside) < colour_luminance(brightest_in(&canvas, field)) / 2);
    canvas_free(&canvas);
}

TEST(each_of_the_256_colours_is_reduced_to_itself_whatever_was_reduced_before)
{
    for (Colour rgb = 0; rgb <= COLOUR_RGB_BITS; rgb += 997) {
        const Colour seen = depth_appearance(rgb, DEPTH_256);
        EXPECT(colour_difference(seen, rgb) < 0x60 && depth_appearance(seen, DEPTH_256) == seen);
    }
}

static int stars_in_8_colours(World world)
{
    Canvas canvas = canvas_new(80, 24, (Look){.depth = DEPTH_8, .blocks = true});
    begin_frame(&canvas, world);
    int stars = 0;
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        stars += cell_at(&canvas, i % canvas.columns, i / canvas.columns).glyph == L'.';
    canvas_free(&canvas);
    return stars;
}

TEST(without_shades_a_world_is_a_few_stars_and_without_effects_nothing)
{
    EXPECT(stars_in_8_colours(WORLD_DUSK) >= 10 && stars_in_8_colours(WORLD_DUSK) <= 30);
    EXPECT(stars_in_8_colours(WORLD_UNNAMED) == 0);
}
