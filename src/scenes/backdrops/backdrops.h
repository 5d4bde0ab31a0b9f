/* A painter for each world. Each covers the whole canvas. */
#ifndef SCENES_BACKDROPS_BACKDROPS_H
#define SCENES_BACKDROPS_BACKDROPS_H

#include "scenes/backdrops/scenery.h"

void dusk_paint(const Scenery *scenery);
void reef_paint(const Scenery *scenery);
void grove_paint(const Scenery *scenery);
void forge_paint(const Scenery *scenery);
void orbit_paint(const Scenery *scenery);
void aurora_paint(const Scenery *scenery);

#endif
