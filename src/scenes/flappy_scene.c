#include "scenes/flappy_scene.h"

#include <stdio.h>

#include "games/flappy/flappy.h"
#include "scenes/flight.h"

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Flappy *const game = state;
    const double distance = game->tick * TICK_SECONDS * FLAPPY_SPEED;
    const Flight flight = flight_paint_backdrop(canvas, view, HOUR_DAY, distance, effects);
    for (int i = 0; i < game->berry_count; i++) {
        const Vec berry = game->berries[i];
        const Box box = box_at(round(berry.x + distance), berry.y, BERRY_SIZE, BERRY_SIZE);
        flight_paint_berry(canvas, flight_rect(&flight, box), effects, false);
    }
    effects_paint_in_front(effects, canvas, view);
    flight_paint_bird(canvas, view, &game->bird, effects, HUE_GREEN);
}

static void describe(const void *state, Hud *hud)
{
    const Flappy *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "x %d  y %-3d", BIRD_X, (int)game->reported_y);
}

const Scene FLAPPY_SCENE = {.fit = flight_fit, .paint = paint, .describe = describe};
