#include "scenes/juggle_scene.h"

#include <stdio.h>

#include "games/juggle/juggle.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/worlds.h"

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    const Juggle *const game = state;
    return court_art_fit(canvas, &game->grid, room);
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Juggle *const game = state;
    worlds_begin_frame(canvas, view, effects ? WORLD_AURORA : WORLD_UNNAMED);
    effects_paint_behind(effects, canvas, view);
    brick_art_paint_grid(canvas, view, &game->grid, game->grid.rows);
    effects_paint_in_front(effects, canvas, view);
    const Rect paddle = viewport_paddle(view, paddle_box(&game->paddle));
    if (effects)
        court_art_paddle(canvas, paddle, HUE_BLUE);
    else
        court_art_flat_paddle(canvas, paddle, COLOUR_FLAT_BLUE);
    for (int i = 0; i < JUGGLE_BALLS; i++) {
        const Ball *const ball = &game->balls[i];
        court_art_ball(canvas, court_art_ball_rect(view, ball->centre, ball->radius),
                       effects ? palette_shade(HUE_RED, SHADE_LIGHT) : COLOUR_FLAT_RED);
    }
}

static void describe(const void *state, Hud *hud)
{
    (void)state;
    snprintf(hud->readout, sizeof hud->readout, "%s", PACKAGE_STRING);
}

static void decorate(const void *state, Effects *effects)
{
    const Juggle *const game = state;
    for (int i = 0; i < JUGGLE_BALLS; i++)
        effects_trail(effects, game->balls[i].centre, HUE_RED);
}

const Scene JUGGLE_SCENE = {
    .fit = fit, .paint = paint, .describe = describe, .decorate = decorate, .ordinary_points = 1};
