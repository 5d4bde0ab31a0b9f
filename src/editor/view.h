/* The editor's picture: the game's own bricks, with marks for what play would hide. */
#ifndef EDITOR_VIEW_H
#define EDITOR_VIEW_H

#include "editor/state.h"

void view_arrange(Screen *screen, const Canvas *canvas);
void view_paint(const Screen *screen, Canvas *canvas);

#endif
