/* What is behind the ball games. */
#ifndef SCENES_WORLDS_H
#define SCENES_WORLDS_H

#include "levels/world.h"
#include "scenes/viewport.h"

/* The colours of the things in front that go with a backdrop. */
typedef struct {
    Colour light; /* of a ball's glow and trail */
    Hue paddle;
} WorldStyle;

WorldStyle worlds_style(World world);
/* Begins a frame with the world's backdrop, or with a flat one for WORLD_UNNAMED or a canvas that
 * is not rich, where a world is only a few stars. There are walls where the room is larger than the
 * field. Clips to the field. */
void worlds_begin_frame(Canvas *canvas, const Viewport *view, World world);

/* The same, as canvas_begin_layer() does it. */
void worlds_begin_layer(Canvas *canvas, const Viewport *view, World world, uint64_t key);

#endif
