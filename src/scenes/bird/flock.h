/* The other birds in a race, and their names. */
#ifndef SCENES_BIRD_FLOCK_H
#define SCENES_BIRD_FLOCK_H

#include "scenes/bird/flight.h"
#include "scenes/scene.h"

/* All but the first, whose course it is. Their states are of rush. */
void flock_paint(Flight *flight, const Contender *contenders, int count);

#endif
