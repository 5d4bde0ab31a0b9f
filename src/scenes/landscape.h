/* The sky and land behind the bird. */
#ifndef SCENES_LANDSCAPE_H
#define SCENES_LANDSCAPE_H

#include "scenes/viewport.h"

typedef enum { HOUR_DAY, HOUR_DUSK } Hour;

/* Only what stands still, which costs nothing to show. Clips to the field. */
void landscape_paint_still(Canvas *canvas, const Viewport *view, Hour hour);
/* With clouds and peaks too. `scrolled` is how many pixels the foreground has moved; the layers
 * behind it move by fractions of that. */
void landscape_paint_moving(Canvas *canvas, const Viewport *view, Hour hour, int scrolled);

#endif
