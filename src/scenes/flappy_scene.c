#include "scenes/flappy_scene.h"

#include <stdio.h>

#include "games/flappy/flappy.h"
#include "scenes/bird/flight.h"

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Flappy *const game = state;
    const double distance = game->tick * TICK_SECONDS * FLAPPY_SPEED;
    Flight flight = flight_begin(canvas, view, HOUR_DAY, distance, effects);
    for (int i = 0; i < game->berry_count; i++) {
        const Vec berry = game->berries[i];
        flight_paint_berry(&flight, (Vec){round(berry.x + distance), berry.y}, false);
    }
    effects_paint_in_front(effects, canvas, view);
    flight_paint_bird(&flight, &game->bird, HUE_GREEN);
}

static void describe(const void *state, Hud *hud)
{
    const Flappy *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "x %d  y %-3d", BIRD_X, (int)game->reported_y);
}

static const Legend LEGENDS[] = {
    {.title = "rules",
     .rules = "Flap to rise, and wait to sink.\n"
              "Each berry is a point.\n"
              "After five seconds without a flap the bird flies itself, until you flap again."},
    {0}};

const Scene FLAPPY_SCENE = {
    .fit = flight_fit, .paint = paint, .describe = describe, .legends = LEGENDS};
