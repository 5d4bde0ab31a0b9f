/* The part of a sky that never moves: its gradient, stars, and sun or moon. */
#ifndef SCENES_BIRD_AIR_H
#define SCENES_BIRD_AIR_H

#include "draw/canvas.h"
#include "scenes/bird/sky.h"

void air_paint(Canvas *canvas, Rect room, const Sky *sky);
/* The colour that share of the way down a shading, as well as the canvas can show it. */
Colour air_shade(const Canvas *canvas, const Shading *shading, double share);

#endif
