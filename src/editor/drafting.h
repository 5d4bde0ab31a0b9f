/* Keeps the editor's unsaved work in a draft, a moment behind every change. */
#ifndef EDITOR_DRAFTING_H
#define EDITOR_DRAFTING_H

#include "editor/state.h"

void drafting_begin(Editor *editor);
/* As ScreenType.tend. */
double drafting_tend(Editor *editor);
/* The work has been saved, or dropped on purpose. */
void drafting_delete(Editor *editor);
/* The editor is closing: whatever is still unsaved goes into the draft at once. */
void drafting_finish(Editor *editor);

#endif
