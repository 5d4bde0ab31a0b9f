/* The current level as something to paint on, and the cursor in it. */
#ifndef EDITOR_SHEET_H
#define EDITOR_SHEET_H

#include "editor/state.h"

/* Every place that can be painted, and the level's grid with all of those. */
Region sheet_extent(const Editor *editor);
Grid sheet_grid(const Editor *editor);
/* As near as the sheet allows. */
void sheet_move_cursor(Editor *editor, int column, int row);
/* From where the cursor and the pointer are now. */
void sheet_begin_gesture(Editor *editor, GestureKind kind);

#endif
