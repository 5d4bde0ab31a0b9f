/* Creatures, portals and sliding rows as things to take hold of. */
#ifndef EDITOR_HANDLES_H
#define EDITOR_HANDLES_H

#include "editor/state.h"

/* Where it is in the field. Sliding rows have a handle at each side of it. */
Box handles_box(const Grid *grid, const Movers *movers, Handle handle);
/* The one at or near a point; its kind is MOVER_NONE if there is none. */
Handle handles_find(const Grid *grid, const Movers *movers, Vec point);
void handles_move(const Grid *grid, Movers *movers, Handle handle, Vec offset);
void handles_remove(Movers *movers, Handle handle);

/* These add one at a point and return its handle, or none if the level has all that it can. */
Handle handles_add_creature(Movers *movers, Vec point, bool is_boss);
Handle handles_add_portal(Movers *movers, Vec point);
Handle handles_add_slide(const Grid *grid, Movers *movers, Vec point);

#endif
