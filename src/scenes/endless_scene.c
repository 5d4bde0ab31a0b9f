#include "scenes/endless_scene.h"

#include <stdio.h>

#include "games/endless/endless.h"
#include "scenes/breakout_legends.h"
#include "scenes/breakout_scene.h"
#include "scenes/brick_art.h"

enum {
    HERALD_TICKS = TICKS_PER_SECOND, /* for which the next row shows before it comes */
    WARNING_ROOM = 6,                /* in rows */
    DANGER_ROOM = 3,
};

static const Breakout *court_of(const void *state)
{
    return &((const Endless *)state)->court;
}

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    return BREAKOUT_SCENE.fit(court_of(state), canvas, room);
}

/* Whether a line may go there: it is painted last, but belongs behind all that moves. */
static bool is_bare(const Canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->columns || y < 0 || y >= 2 * canvas->rows)
        return false;
    return canvas->marks[y / 2 * canvas->columns + x].glyph == MARK_NONE &&
           canvas_pixel(canvas, x, y) == canvas->backdrop[y * canvas->columns + x];
}

/* A line as wide as a brick. `glyph` stands for it where there are no pixels to spare. */
static void paint_dash(Canvas *canvas, Rect brick, int y, Colour colour, wchar_t glyph)
{
    for (int x = brick.x; x < brick.x + brick.width; x++) {
        if (canvas_is_rich(canvas) && is_bare(canvas, x, y))
            canvas_dot(canvas, x, y, colour);
        else if (is_bare(canvas, x, y) && is_bare(canvas, x, y ^ 1))
            canvas_put(canvas, x, y / 2, glyph, (Pen){colour, COLOUR_CLEAR});
    }
}

static void paint_next_row(const Endless *game, Canvas *canvas, const Viewport *view)
{
    if (game->ticks_to_row > HERALD_TICKS || game->court.stage > STAGE_RALLY)
        return;
    const Row row = rows_make(game->seed, game->rows_made);
    for (int column = 0; column < game->rules->columns; column++)
        if (row.bricks[column].kind != BRICK_NONE)
            paint_dash(canvas, viewport_brick(view, column, 0), view->area.y,
                       hue_shade(brick_art_hue(row.bricks[column].colour), SHADE_BASE), L'.');
}

/* The line that the wall must not cross lights up under the bricks that near it. */
static void paint_limit(const Endless *game, Canvas *canvas, const Viewport *view)
{
    for (int column = 0; column < game->rules->columns; column++) {
        const int room = endless_room_in(game, column);
        Rect place = viewport_brick(view, column, WALL_ROWS);
        if (room <= DANGER_ROOM) {
            paint_dash(canvas, place, place.y, hue_shade(HUE_RED, SHADE_BASE), L'!');
        } else if (room <= WARNING_ROOM) {
            paint_dash(canvas, place, place.y, hue_shade(HUE_YELLOW, SHADE_BASE), L'-');
        } else {
            place.x += place.width / 2;
            place.width = 1;
            paint_dash(canvas, place, place.y, hue_shade(HUE_SLATE, SHADE_DARK), L'.');
        }
    }
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    BREAKOUT_SCENE.paint(court_of(state), effects, canvas, view);
    paint_next_row(state, canvas, view);
    paint_limit(state, canvas, view);
}

static void describe(const void *state, Hud *hud)
{
    const Endless *const game = state;
    BREAKOUT_SCENE.describe(&game->court, hud);
    if (game->rules->time_limit_ticks > 0) {
        const int ticks = max_int(game->rules->time_limit_ticks - (int)game->ticks_played, 0);
        const int seconds = seconds_left(ticks);
        snprintf(hud->readout, sizeof hud->readout, "%d:%02d", seconds / 60, seconds % 60);
    } else {
        snprintf(hud->readout, sizeof hud->readout, "WAVE %d", game->court.setup.level + 1);
    }
    static const char *const BOMBS_LEFT[BOMBS + 1] = {"no bombs", "1 bomb", "2 bombs"};
    const bool is_last_stand = game->bombs == 0 && endless_room(game) <= DANGER_ROOM;
    hud->title = is_last_stand ? "DANGER!" : BOMBS_LEFT[game->bombs];
}

static void decorate(const void *state, Effects *effects)
{
    BREAKOUT_SCENE.decorate(court_of(state), effects);
}

static const char WALL_RULES[] =
    "Rows come down, ever faster. The dotted line turns red under those that are near.\n"
    "A brick that crosses it sets off one of two bombs, or ends the game.\n"
    "White bricks hold pickups.\n"
    "Loose groups of up to three break.";

static const char DAILY_RULES[] =
    "It is the same wall until midnight UTC.\n"
    "Your first attempt counts from its first serve, even if you leave. The others are practice.\n"
    "Play each day to keep a streak.\n"
    "Anonymous attempts all count.";

static void paint_wall_rules(Canvas *canvas, Area area, int spacing)
{
    panel_paragraph(canvas, area_below(area, 4 * (spacing - 1)), WALL_RULES, PEN_TEXT);
}

static const Legend ENDLESS_LEGENDS[] = {
    {.title = "rules", .rules = WALL_RULES},
    {.title = "pickups", .paint = breakout_legends_paint_pickups},
    {.title = "bricks", .paint = breakout_legends_paint_bricks},
    {0}};

static const Legend DAILY_LEGENDS[] = {
    {.title = "rules", .rules = DAILY_RULES},
    {.title = "the wall", .paint = paint_wall_rules},
    {.title = "pickups", .paint = breakout_legends_paint_pickups},
    {.title = "bricks", .paint = breakout_legends_paint_bricks},
    {0}};

#define SHARED_ART                                                                                 \
    .fit = fit, .paint = paint, .describe = describe, .decorate = decorate,                        \
    .ordinary_points = POINTS_PER_HIT

const Scene ENDLESS_SCENE = {.legends = ENDLESS_LEGENDS, SHARED_ART};
const Scene DAILY_SCENE = {.legends = DAILY_LEGENDS, SHARED_ART};
