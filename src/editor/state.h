/* What the editor's files share. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "draw/panel.h"
#include "editor/document.h"
#include "scenes/viewport.h"
#include "store/drafts.h"
#include "ui/app.h"

typedef enum {
    SWATCH_KIND,
    SWATCH_COLOUR,
    SWATCH_PICKUP,
    SWATCH_MIRROR,
    SWATCH_MENU,
    SWATCH_COUNT
} Swatch;

typedef struct {
    Screen screen;
    Document document;
    char *target;     /* the absolute path to save to */
    Draft draft;      /* the recovery file that was offered or taken up; name is NULL without one */
    bool may_discard; /* the player has said to drop the changes */
    bool only_for_recovery; /* it was opened unasked, to show that file */

    int column, row;
    Brick brush;
    bool mirror;
    bool in_stroke;
    Error status; /* shown until the next key */

    Viewport view;               /* as last painted */
    Area swatches[SWATCH_COUNT]; /* likewise: the parts of the status line that take clicks */
} Editor;

/* editor.c */
Editor *editor_open_screen(App *app, Pack pack, char *target);

/* sheet.c: the current level with every place that can be painted. The caller frees it. */
Level editor_sheet(const Editor *editor);
void editor_move_cursor(Editor *editor, int column, int row);
/* Puts a brick, or nothing, at the cursor and at its mirror image. */
void editor_put(Editor *editor, Brick brick);

/* commands.c: false if the key is no command. `backwards` is for those that go through a list. */
bool editor_run_command(Editor *editor, int key, bool backwards);

/* files.c */
bool editor_save(Editor *editor);
void editor_ask_to_save_as(Editor *editor);
void editor_ask_to_leave(Editor *editor);
/* Leaves a recovery file if there is unsaved work. */
void editor_rescue(Editor *editor);

/* view.c */
void editor_paint(Screen *screen, Canvas *canvas);

#endif
