/* The settings of the current level, and of the pack. */
#ifndef EDITOR_LEVEL_FORM_H
#define EDITOR_LEVEL_FORM_H

#include "editor/state.h"

void level_form_open(Editor *editor);
void level_form_open_for_pack(Editor *editor);

#endif
