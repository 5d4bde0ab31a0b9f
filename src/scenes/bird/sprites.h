/* The bird and what it meets, painted to fill a box of any size, in pixels. A bird looks best 1.3
 * times as wide as it is high, and a berry 1.1 times. */
#ifndef SCENES_BIRD_SPRITES_H
#define SCENES_BIRD_SPRITES_H

#include "draw/canvas.h"

/* {0} is a level glide. */
typedef struct {
    double wing; /* from -1, raised, to 1, lowered */
    double tilt; /* in radians; a diving bird's is positive */
} Pose;

typedef void SpritePainter(Canvas *canvas, Box box);

void sprites_bird(Canvas *canvas, Box box, Hue hue, Pose pose);
void sprites_berry(Canvas *canvas, Box box);
void sprites_golden_berry(Canvas *canvas, Box box);
SpritePainter sprites_wasp, sprites_shield, sprites_magnet;
/* Without shading, for a fraction of the bytes. */
void sprites_flat_bird(Canvas *canvas, Box box);
void sprites_flat_berry(Canvas *canvas, Box box);

#endif
