/* What the editor can do. One table gives each command its keys and its words, for the keyboard,
 * the menu and the status lines alike. */
#ifndef EDITOR_COMMANDS_H
#define EDITOR_COMMANDS_H

#include "editor/state.h"
#include "ui/keys.h"

typedef enum {
    EDITOR_CANCEL,
    EDITOR_COPY_SELECTION,
    EDITOR_PLAY,
    EDITOR_TIME,
    EDITOR_SAVE,
    EDITOR_SAVE_AS,
    EDITOR_NEW_LEVEL,
    EDITOR_COPY_LEVEL,
    EDITOR_RENAME,
    EDITOR_DELETE,
    EDITOR_MOVE_EARLIER,
    EDITOR_MOVE_LATER,
    EDITOR_PREVIOUS,
    EDITOR_NEXT,
    EDITOR_LEVEL_FORM,
    EDITOR_PACK_FORM,
    EDITOR_PAINT,
    EDITOR_ERASE,
    EDITOR_KIND,
    EDITOR_COLOUR,
    EDITOR_PICKUP,
    EDITOR_COPY_BRICK,
    EDITOR_MIRROR,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_QUIT,
    EDITOR_FIRST_TOOL,
    EDITOR_PALETTE = EDITOR_FIRST_TOOL + TOOL_COUNT,
    EDITOR_MENU,
    EDITOR_COMMAND_COUNT
} EditorCommand;

/* What a click on each heading of the palette does. */
extern const EditorCommand SECTION_COMMANDS[SECTION_COUNT];

/* False if the input is no command's key. */
bool commands_take_key(Editor *editor, const Input *input);
/* Whether there is anything for it to act on. */
bool commands_apply(const Editor *editor, EditorCommand command);
/* `backwards` is for those that go through a list. */
void commands_run(Editor *editor, EditorCommand command, bool backwards);

void commands_name_key(EditorCommand command, char name[KEY_NAME_BYTES]);
/* A word for it, where it has one. */
const char *commands_hint(EditorCommand command);

#endif
