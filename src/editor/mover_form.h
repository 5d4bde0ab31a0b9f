/* The settings of a creature, a portal or sliding rows. */
#ifndef EDITOR_MOVER_FORM_H
#define EDITOR_MOVER_FORM_H

#include "editor/state.h"
#include "ui/form.h"

void mover_form_open(Editor *editor, Handle handle);
/* Adds a row for each of the level's movers, which opens it. So one behind another can be had. */
void mover_form_list(Form *form, Editor *editor);

#endif
