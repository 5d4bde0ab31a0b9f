#include "scenes/juggle_scene.h"

#include <stdio.h>

#include "games/juggle/juggle.h"
#include "scenes/court_art.h"

/* The rules make the balls red and the paddle blue. */
enum { BALL_COLOUR = 0xffb4ac | AS_RED | AS_INK, BALL_LIGHT = 0xff3c46 };

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    const Juggle *const game = state;
    return court_art_fit(canvas, &game->grid, room);
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Juggle *const game = state;
    court_art_begin_frame(canvas, view, effects ? WORLD_AURORA : WORLD_UNNAMED, &game->grid,
                          game->grid.rows);
    effects_paint_behind(effects, canvas, view);
    for (int i = 0; effects && i < JUGGLE_BALLS; i++)
        court_art_ball_glow(canvas, view, &game->balls[i], BALL_LIGHT, JUGGLE_BALLS);
    effects_paint_in_front(effects, canvas, view);
    if (effects)
        court_art_paddle(canvas, view, &game->paddle, hue_shade(HUE_BLUE, SHADE_BASE),
                         effects_paddle_give(effects));
    else
        court_art_flat_paddle(canvas, view, &game->paddle, COLOUR_FLAT_BLUE);
    const Colour colour = !effects                   ? COLOUR_FLAT_RED
                          : canvas_is_smooth(canvas) ? BALL_COLOUR
                                                     : hue_shade(HUE_RED, SHADE_LIGHT);
    for (int i = 0; i < JUGGLE_BALLS; i++)
        court_art_ball(canvas, view, &game->balls[i], colour);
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
        effects_trail(effects, game->balls[i].centre, BALL_LIGHT, JUGGLE_BALLS);
}

static const Legend LEGENDS[] = {{.title = "rules",
                                  .rules =
                                      "Balls pass through the blocks, and each block is a point.\n"
                                      "The paddle's ends send them aslant.\n"
                                      "A ball that drops comes back, and so does a cleared court."},
                                 {0}};

const Scene JUGGLE_SCENE = {.fit = fit,
                            .paint = paint,
                            .describe = describe,
                            .decorate = decorate,
                            .ordinary_points = 1,
                            .legends = LEGENDS};
