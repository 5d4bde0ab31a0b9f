/* The current level as something to paint on, and the cursor in it. */
#ifndef EDITOR_SHEET_H
#define EDITOR_SHEET_H

#include "editor/state.h"

/* The level's grid, with every place that can be painted. */
Grid sheet_grid(const Editor *editor);
/* As near as the sheet allows. */
void sheet_move_cursor(Editor *editor, int column, int row);
/* Puts a brick, or nothing, at the cursor and at its mirror image. */
void sheet_put(Editor *editor, Brick brick);

#endif
