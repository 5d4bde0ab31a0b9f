/* Reduces a colour to what a terminal has. This is the only place that does. */
#ifndef DRAW_DEPTH_H
#define DRAW_DEPTH_H

#include "draw/colour.h"

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256, DEPTH_RGB } Depth;

/* 0xRRGGBB, or a number in the terminal's palette; in monochrome, 1 for ink and 0 for paper. */
uint32_t depth_reduce(Colour colour, Depth depth);
/* What it then looks like, at a depth of 256 or more. */
Colour depth_appearance(Colour colour, Depth depth);

#endif
