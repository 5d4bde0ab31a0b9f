/* What the scenes of flappy and rush share: where the sky, the bird and what it meets are shown. */
#ifndef SCENES_BIRD_FLIGHT_H
#define SCENES_BIRD_FLIGHT_H

#include "games/bird/bird.h"
#include "scenes/bird/sky.h"
#include "scenes/viewport.h"

/* One frame. */
typedef struct {
    /* It shares the real one's pixels. With effects off it is never smooth, so that things keep to
     * whole pixels and a terminal can shift them. */
    Canvas canvas;
    const Viewport *view;
    bool with_effects;
    double stride, scrolled; /* in pixels; all that scrolls steps on the same frame */
} Flight;

Viewport flight_fit(const void *state, const Canvas *canvas, Rect room);
/* Begins a frame with the landscape, so far along the course. */
Flight flight_begin(Canvas *canvas, const Viewport *view, Hour hour, double distance,
                    bool with_effects);

/* These are placed along the course. */
void flight_paint_berry(Flight *flight, Vec corner, bool is_golden);
/* Brambles from the ceiling and the floor, which leave the gap open. */
void flight_paint_hedge(Flight *flight, Box gap);

/* Streaks in the air, with a strength from 0 to 1. */
void flight_paint_wind(Flight *flight, double strength);
void flight_paint_bird(Flight *flight, const Bird *bird, Hue hue);

#endif
