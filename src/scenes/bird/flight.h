/* What the scenes of flappy and rush share: where the sky, the bird and what it meets are shown. */
#ifndef SCENES_BIRD_FLIGHT_H
#define SCENES_BIRD_FLIGHT_H

#include "games/bird/bird.h"
#include "scenes/bird/sky.h"
#include "scenes/bird/sprites.h"
#include "scenes/bird/walls.h"
#include "scenes/viewport.h"

/* One frame. */
typedef struct {
    /* It shares the real one's pixels. With effects off, or in a very large window, it is never
     * smooth, so that things keep to whole pixels and a terminal can shift them. */
    Canvas canvas;
    Canvas sharp; /* the same, and never smooth */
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
/* In whole pixels, which keeps a small thing with much detail crisp. */
void flight_paint_sprite(Flight *flight, Box where, SpritePainter *painter);
/* From the ceiling and the floor, leaving the gap open. */
void flight_paint_walls(Flight *flight, Box gap, WallPainter *painter);

void flight_paint_bird(Flight *flight, const Bird *bird, Hue hue);
/* One that has flown so much less far. Returns where its name may begin.
 * Without effects the name is all that there is of it, for a third of the bytes. */
Vec flight_paint_rival(Flight *flight, const Bird *bird, double behind, Hue hue);

#endif
