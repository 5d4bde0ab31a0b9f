/* How the palette looks. */
#ifndef EDITOR_PALETTE_VIEW_H
#define EDITOR_PALETTE_VIEW_H

#include "editor/state.h"

void palette_view_paint(const Editor *editor, Canvas *canvas);
/* What is chosen, in one line. */
void palette_view_paint_brush(const Editor *editor, Canvas *canvas, Area line);

#endif
