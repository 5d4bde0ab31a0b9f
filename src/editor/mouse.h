/* The mouse in the field, the palette and the last rows. */
#ifndef EDITOR_MOUSE_H
#define EDITOR_MOUSE_H

#include "editor/state.h"

void mouse_take(Editor *editor, const Input *input);

#endif
