/* How flappy and rush are drawn, with no terminal. */
#include <string.h>

#include "base/hash.h"
#include "draw/cell.h"
#include "games/rush/rush.h"
#include "scenes/bird/bramble.h"
#include "scenes/bird/flight.h"
#include "scenes/rush_scene.h"
#include "support/harness.h"

static const Look SMOOTH = {.depth = DEPTH_RGB, .blocks = true};
static const struct {
    int columns, rows;
} WINDOWS[] = {{80, 24}, {120, 35}, {200, 50}, {40, 40}, {50, 45}, {200, 24}};

typedef struct {
    Canvas canvas;
    Viewport view;
} Window;

static Window window_new(int index)
{
    const int columns = WINDOWS[index].columns;
    const int rows = WINDOWS[index].rows;
    Window window = {.canvas = canvas_new(columns, rows, SMOOTH)};
    window.view = flight_fit(NULL, &window.canvas, rect_of_cells(0, 1, columns, rows - 1));
    return window;
}

static bool is_ink(const Canvas *canvas, int x, int y)
{
    const wchar_t glyph = canvas->marks[y / 2 * canvas->columns + x].glyph;
    if (glyph != MARK_NONE)
        return !wcschr(y % 2 ? L"▘▝▀" : L"▖▗▄", glyph);
    return colour_is_ink(canvas_pixel(canvas, x, y));
}

/* The smallest box round all that is not scenery, between two heights. */
static Box ink_between(const Canvas *canvas, int top, int bottom)
{
    Box box = {canvas->columns, bottom, 0, top};
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < canvas->columns; x++)
            if (is_ink(canvas, x, y))
                box = (Box){fmin(box.left, x), fmin(box.top, y), fmax(box.right, x + 1),
                            fmax(box.bottom, y + 1)};
    return box;
}

static Box all_ink(const Canvas *canvas)
{
    return ink_between(canvas, 0, 2 * canvas->rows);
}

TEST_EACH(a_berry_is_round_and_begins_where_its_box_does, COUNT_OF(WINDOWS))
{
    Window window = window_new(row);
    Flight flight = flight_begin(&window.canvas, &window.view, HOUR_DAY, 0, true);
    flight_paint_berry(&flight, (Vec){160, 100}, false);
    const Box ink = all_ink(&window.canvas);
    const double aspect = (ink.right - ink.left) / (ink.bottom - ink.top);
    EXPECT(aspect > 0.85 && aspect < 1.3);
    EXPECT(fabs(ink.left - viewport_x(&window.view, 160)) <= 1);
    EXPECT(fabs(box_centre(ink).y - viewport_y(&window.view, 100 + BERRY_SIZE / 2.0)) <= 1);
    canvas_free(&window.canvas);
}

TEST_EACH(brambles_end_at_their_gap_and_fill_their_width, COUNT_OF(WINDOWS))
{
    Window window = window_new(row);
    const Viewport *const view = &window.view;
    Flight flight = flight_begin(&window.canvas, view, HOUR_SUNSET, 0, true);
    flight_paint_walls(&flight, (Box){160, 70, 160 + HEDGE_WIDTH, 170}, bramble_paint);
    const int middle = (int)viewport_y(view, 120);
    const Box upper = ink_between(&window.canvas, 0, middle);
    const Box lower = ink_between(&window.canvas, middle, 2 * window.canvas.rows);
    EXPECT(fabs(upper.bottom - viewport_y(view, 70)) <= 1.5);
    EXPECT(fabs(lower.top - viewport_y(view, 170)) <= 1.5);
    EXPECT(fabs(lower.left - viewport_x(view, 160)) <= 1.5);
    EXPECT(fabs(lower.right - viewport_x(view, 160 + HEDGE_WIDTH)) <= 1.5);
    canvas_free(&window.canvas);
}

TEST_EACH(every_sky_fills_the_room, COUNT_OF(WINDOWS))
{
    Window window = window_new(row);
    const Rect room = window.view.room;
    for (Hour hour = 0; hour < HOUR_COUNT; hour++) {
        flight_begin(&window.canvas, &window.view, hour, 0, true);
        int bare = 0;
        for (int i = room.y * room.width; i < (room.y + room.height) * room.width; i++)
            bare += window.canvas.pixels[i] == COLOUR_NIGHT || window.canvas.pixels[i] == 0;
        ck_assert_int_eq(bare, 0);
    }
    canvas_free(&window.canvas);
}

TEST(a_berry_moves_by_less_than_a_pixel_unless_effects_are_off)
{
    Window window = window_new(0);
    for (int with_effects = 0; with_effects < 2; with_effects++) {
        Colour middles[2][16];
        for (int step = 0; step < 2; step++) {
            Flight flight = flight_begin(&window.canvas, &window.view, HOUR_DAY,
                                         step * 0.4 / window.view.scale_x, with_effects);
            flight_paint_berry(&flight, (Vec){160, 100}, false);
            memcpy(middles[step], &window.canvas.pixels[24 * 80 + 36], sizeof middles[step]);
        }
        EXPECT((memcmp(middles[0], middles[1], sizeof middles[0]) != 0) == with_effects);
    }
    canvas_free(&window.canvas);
}

TEST_EACH(pillars_and_clouds_end_at_their_gap, COUNT_OF(WINDOWS))
{
    WallPainter *const painters[] = {walls_paint_pillar, walls_paint_cloud};
    Window window = window_new(row);
    const Viewport *const view = &window.view;
    for (int i = 0; i < COUNT_OF(painters); i++) {
        Flight flight = flight_begin(&window.canvas, view, HOUR_STORM, 0, true);
        flight_paint_walls(&flight, (Box){160, 70, 260, 170}, painters[i]);
        const int middle = (int)viewport_y(view, 120);
        const Box lower = ink_between(&window.canvas, middle, 2 * window.canvas.rows);
        EXPECT(fabs(ink_between(&window.canvas, 0, middle).bottom - viewport_y(view, 70)) <= 1);
        EXPECT(fabs(lower.top - viewport_y(view, 170)) <= 1);
        EXPECT(fabs(lower.left - viewport_x(view, 160)) <= 1.5);
        EXPECT(fabs(lower.right - viewport_x(view, 260)) <= 1.5);
    }
    canvas_free(&window.canvas);
}

/* A hash of the glyphs, whatever their colours, in a picture of that alone. */
static uint64_t glyphs_of(Canvas *canvas, ObstacleKind kind, ItemKind item)
{
    const Rush game = {.course.obstacles = {{.kind = kind,
                                             .x = 160,
                                             .gap_top = 20,
                                             .gap_bottom = 112,
                                             .item_kind = item,
                                             .item = {100, 100}},
                                            {.x = 900},
                                            {.x = 900},
                                            {.x = 900}}};
    const Viewport view = flight_fit(NULL, canvas, canvas_bounds(canvas));
    RUSH_SCENE.paint(&game, &(Effects){0}, canvas, &view);
    uint64_t hash = HASH_START;
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        const wchar_t glyph = cell_at(canvas, i % canvas->columns, i / canvas->columns).glyph;
        hash = hash_bytes(hash, &glyph, sizeof glyph);
    }
    return hash;
}

TEST_EACH(obstacles_and_items_differ_even_without_colour, 2)
{
    Canvas canvas = canvas_new(80, 24, (Look){.depth = DEPTH_MONO, .blocks = row});
    for (ObstacleKind a = 0; a < OBSTACLE_KIND_COUNT; a++)
        for (ObstacleKind b = 0; b < a; b++)
            EXPECT(glyphs_of(&canvas, a, ITEM_NONE) != glyphs_of(&canvas, b, ITEM_NONE));
    for (ItemKind a = 0; a <= ITEM_MAGNET; a++)
        for (ItemKind b = 0; b < a; b++)
            EXPECT(glyphs_of(&canvas, OBSTACLE_HEDGE, a) != glyphs_of(&canvas, OBSTACLE_HEDGE, b));
    canvas_free(&canvas);
}
