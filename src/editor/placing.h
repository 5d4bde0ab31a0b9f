/* The tool that adds, moves and removes creatures, portals and sliding rows. */
#ifndef EDITOR_PLACING_H
#define EDITOR_PLACING_H

#include "editor/state.h"

/* As near as the field allows, and at round numbers. */
void placing_point_at(Editor *editor, Vec point);
void placing_step(Editor *editor, int across, int down);

/* Takes hold of the mover at the pointer, or offers to add one, or puts down the one that is held.
 * One that is put down where it was opens its form. */
void placing_press(Editor *editor);
void placing_remove(Editor *editor);

/* The movers as they would be if the one that is held were put down now. */
Movers placing_preview(const Editor *editor);
/* The one that is held, or else the one at the pointer. */
Handle placing_handle(const Editor *editor);
const char *placing_hint(const Editor *editor);

#endif
