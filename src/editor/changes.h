/* The way from every tool and form to the document. What a level may hold is the reader's to say:
 * a change is written as text and read back, so the editor has no limits or messages of its own. */
#ifndef EDITOR_CHANGES_H
#define EDITOR_CHANGES_H

#include "editor/state.h"

/* These change the current level, unless the result is the same or is refused. While the editor is
 * in a stroke, they add to its step of undo. This one takes the level over. */
bool changes_set_level(Editor *editor, Level level, Error *error);
bool changes_set_movers(Editor *editor, const Movers *movers, Error *error);
/* For a grid that came from sheet_grid(). A refusal is shown in the status line. */
void changes_set_bricks(Editor *editor, const Grid *sheet);

/* Whether the reader takes this as a level's heading, for a value that a Level cannot carry. */
bool changes_check_line(const char *line, Error *error);

#endif
