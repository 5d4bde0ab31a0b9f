/* Saving the editor's pack, and the questions that go with it. */
#ifndef EDITOR_SAVING_H
#define EDITOR_SAVING_H

#include "editor/state.h"

void editor_save(Editor *editor);
void editor_save_as(Editor *editor);
/* Asks first if there is unsaved work. */
void editor_leave(Editor *editor);

#endif
