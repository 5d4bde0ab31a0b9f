#include "scenes/rush_scene.h"

#include <stdio.h>

#include "games/rush/rush.h"
#include "scenes/bird/flight.h"

static const double DISTANCE_TO_FULL_WIND = 12000;

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Rush *const game = state;
    Flight flight = flight_begin(canvas, view, HOUR_SUNSET, game->distance, effects);
    if (game->phase == PHASE_PLAYING)
        flight_paint_wind(&flight, fmin(game->distance / DISTANCE_TO_FULL_WIND, 1));
    for (const Hedge *hedge = game->hedges; hedge < game->hedges + RUSH_HEDGES; hedge++) {
        flight_paint_hedge(
            &flight, (Box){hedge->x, hedge->gap_top, hedge->x + HEDGE_WIDTH, hedge->gap_bottom});
        if (hedge->berry_kind != BERRY_NONE)
            flight_paint_berry(&flight, hedge->berry, hedge->berry_kind == BERRY_GOLDEN);
    }
    effects_paint_in_front(effects, canvas, view);
    /* A hurt bird is pale, or blinks where that would not show, while thorns cannot touch it. */
    const bool hurt = game->safe_ticks > 0;
    if (!hurt || canvas->look.depth != DEPTH_MONO || game->safe_ticks / 10 % 3 != 2)
        flight_paint_bird(&flight, &game->bird, hurt ? HUE_WHITE : HUE_GREEN);
}

static void describe(const void *state, Hud *hud)
{
    const Rush *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "STREAK %d", game->streak);
    hud->multiplier = rush_multiplier(game);
}

const Scene RUSH_SCENE = {.fit = flight_fit, .paint = paint, .describe = describe};
