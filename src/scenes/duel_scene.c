#include "scenes/duel_scene.h"

#include <stdio.h>

#include "games/duel/duel.h"
#include "scenes/breakout_legends.h"
#include "scenes/endless_scene.h"

static const Endless *wall_of(const void *state)
{
    return &((const Duel *)state)->wall;
}

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    return ENDLESS_SCENE.fit(wall_of(state), canvas, room);
}

/* A band across the top of the court, which fills as the row comes nearer. */
static void paint_threat(const Duel *game, Canvas *canvas, Rect field)
{
    const int row = field.y / 2;
    const int filled = field.width - field.width * game->threat_ticks / THREAT_TICKS;
    canvas_fill(canvas, rect_of_cells(field.x, row, field.width, 1),
                hue_shade(HUE_RED, SHADE_DEEP) & COLOUR_RGB_BITS);
    canvas_fill(canvas, rect_of_cells(field.x + (field.width - filled) / 2, row, filled, 1),
                hue_shade(HUE_RED, SHADE_BASE));
    char text[32];
    snprintf(text, sizeof text, " ↓ %d ROW%s ↓ ", game->threats, game->threats > 1 ? "S" : "");
    canvas_text_centred(canvas, field, row, text,
                        canvas_pen_on(canvas, hue_shade(HUE_RED, SHADE_BASE)));
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Duel *const game = state;
    ENDLESS_SCENE.paint(&game->wall, effects, canvas, view);
    if (game->threats > 0 && !game->wall.is_crushed)
        paint_threat(game, canvas, view->area);
}

static void describe(const void *state, Hud *hud)
{
    const Duel *const game = state;
    ENDLESS_SCENE.describe(&game->wall, hud);
    hud->title = "";
    int length =
        snprintf(hud->readout, sizeof hud->readout, game->threats > 0 ? "BLOCK " : "SEND ");
    for (int i = 0; i < CHARGE_PER_ROW; i++)
        length += snprintf(hud->readout + length, sizeof hud->readout - (size_t)length,
                           i < game->charge ? "●" : "○");
}

static void decorate(const void *state, Effects *effects)
{
    ENDLESS_SCENE.decorate(wall_of(state), effects);
}

static const char RULES[] =
    "A wall that crosses the dotted line loses the round. Win two.\n"
    "Cleared rows and combos light dots. Four send a row, or block one that is coming.\n"
    "A lost ball brings you a row.";

static const Legend LEGENDS[] = {{.title = "rules", .rules = RULES},
                                 {.title = "pickups", .paint = breakout_legends_paint_pickups},
                                 {.title = "bricks", .paint = breakout_legends_paint_bricks},
                                 {0}};

const Scene DUEL_SCENE = {.fit = fit,
                          .paint = paint,
                          .describe = describe,
                          .decorate = decorate,
                          .ordinary_points = POINTS_PER_HIT,
                          .legends = LEGENDS};
