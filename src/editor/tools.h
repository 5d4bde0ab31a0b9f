/* What Space and the mouse do in the field. One press begins a gesture and the next finishes it,
 * which the end of a drag also does. Only finishing changes the level, so each is one undo. */
#ifndef EDITOR_TOOLS_H
#define EDITOR_TOOLS_H

#include "editor/state.h"

extern const char *const TOOL_NAMES[TOOL_COUNT];

void tools_choose(Editor *editor, Tool tool);
/* After the level may have changed: drops what no longer fits it. */
void tools_settle(Editor *editor);
void tools_step(Editor *editor, int across, int down);

/* The other button erases, but on a selection it copies. */
void tools_press(Editor *editor, bool with_other_button);
/* The cursor has come from there with a button down. */
void tools_drag(Editor *editor, Spot from, bool with_other_button);
void tools_release(Editor *editor);

void tools_use(Editor *editor);
void tools_erase(Editor *editor);
void tools_copy_selection(Editor *editor);
void tools_cancel(Editor *editor);
bool tools_have_selection(const Editor *editor);
bool tools_hold_something(const Editor *editor);

/* The sheet and the selection as they would be if the gesture were finished now. */
Grid tools_preview(const Editor *editor);
Region tools_preview_selection(const Editor *editor);
/* What Space would do, in a word or two. */
const char *tools_hint(const Editor *editor);

#endif
