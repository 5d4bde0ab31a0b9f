/* What the scenes of flappy and rush share: the scrolling sky, the bird and the berries. */
#ifndef SCENES_FLIGHT_H
#define SCENES_FLIGHT_H

#include "games/bird/bird.h"
#include "scenes/landscape.h"

/* Everything that scrolls steps on the same frame, so most frames have only the bird to send. */
typedef struct {
    Viewport view;
    int scrolled; /* in pixels */
} Flight;

Viewport flight_fit(const void *state, const Canvas *canvas, Rect room);
Flight flight_paint_backdrop(Canvas *canvas, const Viewport *view, Hour hour, double distance,
                             bool moving);
/* The pixels of a box that is placed along the course. */
Rect flight_rect(const Flight *flight, Box box);
void flight_paint_bird(Canvas *canvas, const Viewport *view, const Bird *bird, bool with_effects,
                       Hue hue);
void flight_paint_berry(Canvas *canvas, Rect rect, bool with_effects, bool golden);

#endif
