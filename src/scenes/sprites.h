/* The bird and the berries, drawn to fill a rect of any size. */
#ifndef SCENES_SPRITES_H
#define SCENES_SPRITES_H

#include "draw/canvas.h"
#include "scenes/sprite_shapes.h"

void sprites_bird(Canvas *canvas, Rect rect, Wing wing, Hue hue);
/* Without shading, for a fraction of the bytes. */
void sprites_flat_bird(Canvas *canvas, Rect rect);
void sprites_flat_berry(Canvas *canvas, Rect rect);
void sprites_berry(Canvas *canvas, Rect rect, bool golden);

#endif
