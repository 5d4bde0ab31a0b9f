/* How bricks look. Every kind and strength differs in pattern as well as in colour. */
#ifndef SCENES_BRICK_ART_H
#define SCENES_BRICK_ART_H

#include "scenes/viewport.h"

Hue brick_art_hue(BrickColour colour);

void brick_art_paint(Canvas *canvas, Rect rect, Brick brick);
/* The first `rows` rows of a grid, without its hidden bricks. */
void brick_art_paint_grid(Canvas *canvas, const Viewport *view, const Grid *grid, int rows);

#endif
