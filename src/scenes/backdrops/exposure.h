/* Keeps painted scenery in the background, and fits it to the terminal's colours. */
#ifndef SCENES_BACKDROPS_EXPOSURE_H
#define SCENES_BACKDROPS_EXPOSURE_H

#include "draw/canvas.h"

/* Darkens whatever a brick would not stand out from by 3:1, and dims all outside the field. */
void exposure_apply(Canvas *canvas, Rect field);

#endif
