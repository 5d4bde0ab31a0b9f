/* How pickups look. */
#ifndef SCENES_PICKUP_ART_H
#define SCENES_PICKUP_ART_H

#include "draw/canvas.h"
#include "levels/pickup.h"

/* Each has its own. */
Colour pickup_art_colour(Pickup pickup);
Pen pickup_art_pen(const Canvas *canvas, Pickup pickup);

/* A capsule of cells with its name, or its letter if that does not fit. */
void pickup_art_paint_label(Canvas *canvas, int column, int row, int width, Pickup pickup);
/* One that falls, centred on a pixel and at least that wide. A brief one takes fewer bytes.
 */
void pickup_art_paint(Canvas *canvas, Vec centre, int width, Pickup pickup, bool is_brief);

#endif
