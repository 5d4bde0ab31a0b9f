/* Help's pages on breakout's pickups and bricks. */
#ifndef SCENES_BREAKOUT_LEGENDS_H
#define SCENES_BREAKOUT_LEGENDS_H

#include "scenes/scene.h"

extern const Legend BREAKOUT_LEGENDS[];

/* For the games that share these pages. */
void breakout_legends_paint_pickups(Canvas *canvas, Area area, int spacing);
void breakout_legends_paint_bricks(Canvas *canvas, Area area, int spacing);

#endif
