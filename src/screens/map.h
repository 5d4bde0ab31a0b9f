/* A pack's levels along a path, a world at a time, with what has been earned in each. */
#ifndef SCREENS_MAP_H
#define SCREENS_MAP_H

#include "ui/app.h"

/* Takes over the pack, which has a level to play. The map stays open under the games it begins. */
void map_open(App *app, Pack pack);

#endif
