/* Help's pages on breakout's pickups and bricks. */
#ifndef SCENES_BREAKOUT_LEGENDS_H
#define SCENES_BREAKOUT_LEGENDS_H

#include "scenes/scene.h"

extern const Legend BREAKOUT_LEGENDS[];

#endif
