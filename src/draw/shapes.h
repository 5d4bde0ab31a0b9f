/* Shapes at fractional positions, in pixels. On a smooth canvas their edges are shaded by coverage.
 * On any other a pixel is in or out, and light does not show. */
#ifndef DRAW_SHAPES_H
#define DRAW_SHAPES_H

#include "draw/canvas.h"

/* Where to put the anchor of a thing that moves. With whole pixels that is a whole pixel, so that
 * the thing keeps its shape. */
double shape_snap(const Canvas *canvas, double position);

void shape_box(Canvas *canvas, Box box, Colour colour, double opacity);
/* The one that touches the box's sides. Without coverage it is at least one pixel. */
void shape_oval(Canvas *canvas, Box box, Colour colour, double opacity);
/* All that lies within the radius of a line. */
void shape_capsule(Canvas *canvas, Vec from, Vec to, double radius, Colour colour, double opacity);
void shape_triangle(Canvas *canvas, Vec a, Vec b, Vec c, Colour colour);
/* So many points that stand out from a circle, the first of them upwards. */
void shape_star(Canvas *canvas, Vec centre, double inner, double outer, int count, Colour colour);
/* Light that has that strength, from 0 to 1, in the middle of an oval, and none at its edge. */
void shape_glow(Canvas *canvas, Box box, Colour light, double strength);

#endif
