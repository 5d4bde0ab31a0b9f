/* The level in the editor: the game's own art, with marks for what play would hide. */
#ifndef EDITOR_FIELD_VIEW_H
#define EDITOR_FIELD_VIEW_H

#include "editor/state.h"

void field_view_arrange(Editor *editor, const Canvas *canvas, Rect room);
/* Begins the frame. */
void field_view_paint(const Editor *editor, Canvas *canvas);

#endif
