/* The editor's picture: a heading, the field, the palette and a row of hints. */
#ifndef EDITOR_VIEW_H
#define EDITOR_VIEW_H

#include "editor/state.h"

void view_arrange(Screen *screen, const Canvas *canvas);
void view_paint(const Screen *screen, Canvas *canvas);

#endif
