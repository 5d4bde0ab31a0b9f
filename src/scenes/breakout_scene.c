#include "scenes/breakout_scene.h"

#include <stdio.h>

#include "draw/font.h"
#include "games/breakout/bricks.h"
#include "scenes/breakout_legends.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/worlds.h"

static Rect place_rect(const Breakout *game, const Viewport *view, int place)
{
    return viewport_brick(view, place % game->grid.columns, place / game->grid.columns);
}

/* Lightning changes the game, so it shows even with effects off. */
static void paint_lightning(const Breakout *game, Canvas *canvas, const Viewport *view)
{
    if (game->stage == STAGE_RALLY && game->lightning_target != NO_PLACE) {
        const Rect target = place_rect(game, view, game->lightning_target);
        const Pen pen = {COLOUR_ACCENT, COLOUR_NIGHT};
        const int row = (target.y + target.height / 2) / 2;
        canvas_put(canvas, target.x - 1, row, L'>', pen);
        canvas_put(canvas, target.x + target.width, row, L'<', pen);
    }
    if (game->stage != STAGE_RALLY || game->tick >= game->lightning_fades)
        return;
    const Rect scar = place_rect(game, view, game->lightning_scar);
    Rng zigzag = {game->lightning_fades};
    int x = scar.x + scar.width / 2;
    for (int y = scar.y + scar.height - 1; y >= view->area.y; y--) {
        canvas_fill(canvas, (Rect){x - 1, y, 3, 1}, palette_shade(HUE_BLUE, SHADE_BASE));
        canvas_dot(canvas, x, y, palette_shade(HUE_CYAN, SHADE_GLINT));
        x += rng_below(&zigzag, 3) - 1;
    }
}

static void paint_falling(const Breakout *game, Canvas *canvas, const Viewport *view)
{
    const int width = max_int((int)lround(PICKUP_WIDTH * view->scale_x), 3);
    for (int i = 0; i < game->falling_count; i++) {
        const Rect rect = viewport_centred(view, game->falling[i].centre, width, 1);
        court_art_pickup(canvas, rect.x, rect.y / 2, width, game->falling[i].pickup);
    }
}

static void paint_laser(const Breakout *game, Canvas *canvas, const Viewport *view)
{
    for (int i = 0; i < game->shot_count; i++) {
        const Rect rect = viewport_centred(view, game->shots[i].centre, 1, 1);
        canvas_put(canvas, rect.x, rect.y / 2, L'│',
                   (Pen){palette_shade(HUE_ORANGE, SHADE_LIGHT), COLOUR_NIGHT});
    }
}

static void paint_paddle(const Breakout *game, bool flat, Canvas *canvas, const Viewport *view)
{
    const Rect rect = viewport_paddle(view, paddle_box(&game->paddle));
    if (breakout_has(game, PICKUP_FLOOR)) {
        const int y = min_int(rect.y + rect.height, view->area.y + view->area.height - 1);
        canvas_fill(canvas, (Rect){view->area.x, y, view->area.width, 1},
                    palette_shade(court_art_pickup_hue(PICKUP_FLOOR), SHADE_BASE));
    }
    if (flat) {
        court_art_flat_paddle(canvas, rect, COLOUR_FLAT);
        return;
    }
    static const Pickup TINTS[] = {PICKUP_NARROW, PICKUP_GLUE, PICKUP_LASER};
    Hue hue = HUE_CYAN;
    for (size_t i = 0; i < sizeof TINTS / sizeof *TINTS; i++)
        hue = breakout_has(game, TINTS[i]) ? court_art_pickup_hue(TINTS[i]) : hue;
    court_art_paddle(canvas, rect, hue);
}

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    const Breakout *const game = state;
    return court_art_fit(canvas, &game->grid, room);
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Breakout *const game = state;
    worlds_begin_frame(canvas, view,
                       effects ? pack_world(game->setup.pack, game->setup.level) : WORLD_UNNAMED);
    effects_paint_behind(effects, canvas, view);
    brick_art_paint_grid(canvas, view, &game->grid, effects_rows_shown(effects, game->grid.rows));
    effects_paint_in_front(effects, canvas, view);
    paint_lightning(game, canvas, view);
    paint_laser(game, canvas, view);
    paint_paddle(game, !effects, canvas, view);
    paint_falling(game, canvas, view);
    for (int i = 0; i < game->ball_count; i++)
        court_art_ball(canvas, court_art_ball_rect(view, game->balls[i].body.centre, BALL_RADIUS),
                       effects ? COLOUR_BALL : COLOUR_FLAT);
    if (game->stage == STAGE_CLEARED)
        font_banner(canvas, rect_grown(view->area, -2, -view->area.height * 3 / 8), "CLEAR!",
                    HUE_YELLOW);
}

static void describe(const void *state, Hud *hud)
{
    const Breakout *const game = state;
    const Pack *const pack = game->setup.pack;
    snprintf(hud->readout, sizeof hud->readout, "LEVEL %d/%d", game->setup.level + 1, pack->count);
    hud->title = pack->levels[game->setup.level].title;
    hud->multiplier = bricks_multiplier(game);
    for (int pickup = 0; pickup < PICKUP_COUNT; pickup++)
        if (breakout_has(game, (Pickup)pickup))
            hud->pickup_seconds[pickup] =
                (int)(game->pickup_ends[pickup] - game->tick - 1) / TICKS_PER_SECOND + 1;
}

static void decorate(const void *state, Effects *effects)
{
    const Breakout *const game = state;
    const Hue hue = breakout_has(game, PICKUP_PIERCE)  ? court_art_pickup_hue(PICKUP_PIERCE)
                    : breakout_has(game, PICKUP_BLAST) ? court_art_pickup_hue(PICKUP_BLAST)
                                                       : HUE_WHITE;
    for (int i = 0; i < game->ball_count; i++)
        if (!game->balls[i].held)
            effects_trail(effects, game->balls[i].body.centre, hue);
}

const Scene BREAKOUT_SCENE = {.fit = fit,
                              .paint = paint,
                              .describe = describe,
                              .decorate = decorate,
                              .ordinary_points = POINTS_PER_HIT,
                              .legends = BREAKOUT_LEGENDS};
