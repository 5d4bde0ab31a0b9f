/* The three ways to draw a brick, which brick_art.c chooses between. */
#ifndef SCENES_BRICK_STYLES_H
#define SCENES_BRICK_STYLES_H

#include "draw/canvas.h"
#include "levels/brick.h"

/* What a part of a brick is made of. */
typedef enum {
    INK_DEEP = SHADE_DEEP,
    INK_DARK = SHADE_DARK,
    INK_BASE = SHADE_BASE,
    INK_LIGHT = SHADE_LIGHT,
    INK_GLINT = SHADE_GLINT,
    INK_STEEL,
    INK_DULL_STEEL,
    INK_GOLD,
    INK_DULL_GOLD,
    INK_FIRE,
    INK_EMBLEM,
    INK_NONE, /* the backdrop shows */
} Ink;

Colour brick_ink(Brick brick, Ink ink);

/* Of letters, where there are no shades. */
void brick_letters_paint(Canvas *canvas, Rect rect, Brick brick);
/* Two rows of bricks share a cell there, so each marks its own end of it. */
void brick_letters_mark_sliver(Canvas *canvas, Rect rect, Brick brick);
/* Of part blocks, where a row of bricks is one row of cells and no pixel is left for mortar. */
void brick_tiles_paint(Canvas *canvas, Rect rect, Brick brick);
void brick_pixels_paint(Canvas *canvas, Rect rect, Brick brick);

#endif
