/* What the editor's commands do to the brush and the pack. */
#ifndef EDITOR_ACTIONS_H
#define EDITOR_ACTIONS_H

#include "editor/state.h"

/* `step` is 1, or -1 to go the other way. */
void actions_cycle_kind(Editor *editor, int step);
void actions_cycle_colour(Editor *editor, int step);
void actions_cycle_pickup(Editor *editor, int step);

void actions_copy_brick(Editor *editor);
void actions_toggle_mirror(Editor *editor);
void actions_undo(Editor *editor);
void actions_redo(Editor *editor);
void actions_previous_level(Editor *editor);
void actions_next_level(Editor *editor);
void actions_move_earlier(Editor *editor);
void actions_move_later(Editor *editor);
void actions_add_level(Editor *editor);
void actions_copy_level(Editor *editor);
void actions_delete_level(Editor *editor);
void actions_rename_level(Editor *editor);
void actions_play(Editor *editor);
void actions_time(Editor *editor);

#endif
