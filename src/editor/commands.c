#include "editor/commands.h"

#include <wctype.h>

#include "editor/actions.h"
#include "editor/saving.h"
#include "editor/sheet.h"
#include "ui/dialog.h"

static void open_menu(Editor *editor);

static const struct {
    int key, other_keys[2], control_key;
    const char *label, *hint;
    void (*run)(Editor *editor);
    void (*cycle)(Editor *editor, int step); /* in its place, for one that Shift reverses */
} COMMANDS[EDITOR_COMMAND_COUNT] = {
    [EDITOR_PLAY] = {.key = 't', .label = "Play this level", .hint = "play", .run = actions_play},
    [EDITOR_TIME] = {.key = 'a',
                     .label = "Let the autopilot time it",
                     .hint = "autopilot",
                     .run = actions_time},
    [EDITOR_SAVE] =
        {.key = 's', .control_key = 's', .label = "Save", .hint = "save", .run = editor_save},
    [EDITOR_SAVE_AS] = {.key = 'v', .label = "Save as", .run = editor_save_as},
    [EDITOR_NEW_LEVEL] = {.key = 'n',
                          .label = "New level",
                          .hint = "new",
                          .run = actions_add_level},
    [EDITOR_COPY_LEVEL] = {.key = 'y', .label = "Copy this level", .run = actions_copy_level},
    [EDITOR_RENAME] = {.key = 'e', .label = "Rename it", .run = actions_rename_level},
    [EDITOR_DELETE] = {.key = 'd', .label = "Delete it", .run = actions_delete_level},
    [EDITOR_MOVE_EARLIER] = {.key = '<', .label = "Move it earlier", .run = actions_move_earlier},
    [EDITOR_MOVE_LATER] = {.key = '>', .label = "Move it later", .run = actions_move_later},
    [EDITOR_PREVIOUS] = {.key = ',',
                         .other_keys = {INPUT_PAGE_UP},
                         .label = "Previous level",
                         .run = actions_previous_level},
    [EDITOR_NEXT] = {.key = '.',
                     .other_keys = {INPUT_PAGE_DOWN},
                     .label = "Next level",
                     .hint = "next",
                     .run = actions_next_level},
    [EDITOR_PAINT] = {.key = ' ', .label = "Paint", .hint = "paint", .run = actions_paint},
    [EDITOR_ERASE] = {.key = 'x',
                      .other_keys = {INPUT_DELETE, INPUT_BACKSPACE},
                      .label = "Erase",
                      .hint = "erase",
                      .run = actions_erase},
    [EDITOR_KIND] = {.key = 'k', .label = "Kind of brick", .cycle = actions_cycle_kind},
    [EDITOR_COLOUR] = {.key = 'c', .label = "Colour", .cycle = actions_cycle_colour},
    [EDITOR_PICKUP] = {.key = 'p', .label = "Pickup", .cycle = actions_cycle_pickup},
    [EDITOR_COPY_BRICK] = {.key = 'i',
                           .label = "Copy a brick to the brush",
                           .run = actions_copy_brick},
    [EDITOR_MIRROR] = {.key = 'm', .label = "Mirror on or off", .run = actions_toggle_mirror},
    [EDITOR_UNDO] = {.key = 'u', .label = "Undo", .hint = "undo", .run = actions_undo},
    [EDITOR_REDO] = {.key = 'r', .control_key = 'y', .label = "Redo", .run = actions_redo},
    [EDITOR_QUIT] = {.key = 'q',
                     .other_keys = {INPUT_ESCAPE},
                     .label = "Quit",
                     .hint = "quit",
                     .run = editor_leave},
    [EDITOR_MENU] = {.key = INPUT_ENTER, .other_keys = {'?'}, .hint = "menu", .run = open_menu},
};

const EditorCommand SWATCH_COMMANDS[SWATCH_COUNT] = {[SWATCH_KIND] = EDITOR_KIND,
                                                     [SWATCH_COLOUR] = EDITOR_COLOUR,
                                                     [SWATCH_PICKUP] = EDITOR_PICKUP,
                                                     [SWATCH_MIRROR] = EDITOR_MIRROR,
                                                     [SWATCH_MENU] = EDITOR_MENU};

void commands_name_key(EditorCommand command, char name[KEY_NAME_BYTES])
{
    keys_name(COMMANDS[command].key, name);
}

const char *commands_hint(EditorCommand command)
{
    return COMMANDS[command].hint;
}

void commands_run(Editor *editor, EditorCommand command, bool backwards)
{
    if (COMMANDS[command].run)
        COMMANDS[command].run(editor);
    else
        COMMANDS[command].cycle(editor, backwards ? -1 : 1);
    sheet_move_cursor(editor, editor->column, editor->row); /* this may be another level */
}

static bool is_key_of(EditorCommand command, const Input *input)
{
    const int key = input->key;
    if (input->kind == INPUT_CONTROL_KEY)
        return key == COMMANDS[command].control_key;
    return key == COMMANDS[command].key || key == COMMANDS[command].other_keys[0] ||
           key == COMMANDS[command].other_keys[1];
}

bool commands_take_key(Editor *editor, const Input *input)
{
    for (EditorCommand command = 0; command < EDITOR_COMMAND_COUNT; command++)
        if (is_key_of(command, input)) {
            commands_run(editor, command, iswupper((wint_t)input->text));
            return true;
        }
    return false;
}

static void take_menu_item(void *owner, int id, const char *typed)
{
    (void)typed;
    if (id >= DIALOG_OWN_IDS)
        commands_run(owner, (EditorCommand)(id - DIALOG_OWN_IDS), false);
}

static void open_menu(Editor *editor)
{
    Menu *const menu = &dialog_open(editor->screen.app, "EDITOR", "", take_menu_item, editor)->menu;
    for (EditorCommand command = 0; command < EDITOR_MENU; command++) {
        char name[KEY_NAME_BYTES];
        char label[MENU_LABEL_BYTES];
        commands_name_key(command, name);
        snprintf(label, sizeof label, "%-7s%s", name, COMMANDS[command].label);
        /* Here Space picks, as in any menu. */
        menu_add(menu, label, DIALOG_OWN_IDS + (int)command,
                 command == EDITOR_PAINT ? 0 : COMMANDS[command].key);
    }
    menu_add(menu, "Esc    Close this menu", DIALOG_NO, INPUT_ESCAPE);
}
