/* One level of a pack, with its title and credit. */
#ifndef SCREENS_PACK_PREVIEW_H
#define SCREENS_PACK_PREVIEW_H

#include "draw/panel.h"
#include "store/progress.h"

/* With progress, its last row has the level's stars and offers the map. */
void pack_preview_paint(const Pack *pack, int index, const Progress *progress, Canvas *canvas,
                        Area area);

#endif
