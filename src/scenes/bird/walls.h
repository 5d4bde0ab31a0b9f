/* The solid things that leave a gap for the bird: stone pillars and storm clouds. */
#ifndef SCENES_BIRD_WALLS_H
#define SCENES_BIRD_WALLS_H

#include "draw/canvas.h"

/* Paints a wall between `left` and `right` that reaches from y `root` up or down to y `tip`. */
typedef void WallPainter(Canvas *canvas, double left, double right, int root, int tip);

WallPainter walls_paint_pillar, walls_paint_cloud;

#endif
