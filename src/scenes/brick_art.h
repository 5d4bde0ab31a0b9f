/* How bricks look. Every kind and strength differs in shape as well as in colour. */
#ifndef SCENES_BRICK_ART_H
#define SCENES_BRICK_ART_H

#include "scenes/viewport.h"

enum { BRICK_SAMPLE_COLUMNS = 4 };

Hue brick_art_hue(BrickColour colour);

/* The rect is one of the view's bricks. */
void brick_art_paint(Canvas *canvas, const Viewport *view, Rect rect, Brick brick);
/* One in a line of text. */
void brick_art_paint_sample(Canvas *canvas, int column, int row, Brick brick);
/* A grid, without its hidden bricks. */
void brick_art_paint_grid(Canvas *canvas, const Viewport *view, const Grid *grid);
/* Those of the first `rows` rows that are spoilt, for a canvas's layer. */
void brick_art_mend_grid(Canvas *canvas, const Viewport *view, const Grid *grid, int rows);

#endif
