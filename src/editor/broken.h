/* What the editor shows of a file's mistakes. The document keeps a broken level's text as it is. */
#ifndef EDITOR_BROKEN_H
#define EDITOR_BROKEN_H

#include "editor/state.h"

/* Names the mistakes of a pack that has just been opened, if it has any. */
void broken_announce(Editor *editor);
/* Whether the current level is broken, in which case it also says that it cannot be used. */
bool broken_refuses(Editor *editor);
/* If the current level is broken, paints its mistake over the sheet. */
void broken_paint(const Editor *editor, Canvas *canvas);
/* After saving: edits may have moved the mistakes to other lines. */
void broken_renumber(Editor *editor);

#endif
