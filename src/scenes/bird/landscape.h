/* The sky and land behind the bird. Both functions begin a frame, and clip it to the field. */
#ifndef SCENES_BIRD_LANDSCAPE_H
#define SCENES_BIRD_LANDSCAPE_H

#include "scenes/bird/sky.h"
#include "scenes/viewport.h"

/* One colour of sky over land that stands still, which costs nothing to show. */
void landscape_begin_flat(Canvas *canvas, const Viewport *view, Hour hour);
/* `scrolled` is how many pixels the foreground has moved. The layers behind it move by fractions of
 * that, and only their outlines are painted again. In a large window they stand still. */
void landscape_begin(Canvas *canvas, const Viewport *view, Hour hour, double scrolled);

#endif
