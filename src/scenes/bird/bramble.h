/* The thorny stem that a hedge is made of. */
#ifndef SCENES_BIRD_BRAMBLE_H
#define SCENES_BIRD_BRAMBLE_H

#include "draw/canvas.h"

/* It grows from y `root` up or down to y `tip`, and its thorns reach `left` and `right`. */
void bramble_paint(Canvas *canvas, double left, double right, int root, int tip);

#endif
