/* How bricks look. Every kind and strength differs in pattern as well as in colour. */
#ifndef DRAW_BRICK_ART_H
#define DRAW_BRICK_ART_H

#include "draw/viewport.h"

void brick_art_paint(Canvas *canvas, Rect rect, Brick brick);
/* The first `rows` rows of a grid, without its hidden bricks. */
void brick_art_paint_grid(Canvas *canvas, const Viewport *view, const Grid *grid, int rows);

#endif
