#include "editor/commands.h"

#include <wctype.h>

#include "editor/actions.h"
#include "editor/level_form.h"
#include "editor/palette_screen.h"
#include "editor/saving.h"
#include "editor/tools.h"
#include "ui/dialog.h"

static void open_menu(Editor *editor);

static const struct {
    int key, other_keys[2], control_key;
    const char *label, *hint;
    void (*run)(Editor *editor);
    void (*cycle)(Editor *editor, int step); /* in its place, for one that Shift reverses */
    bool (*applies)(const Editor *editor);   /* if it does not always */
} COMMANDS[EDITOR_COMMAND_COUNT] = {
    [EDITOR_CANCEL] = {.key = INPUT_ESCAPE,
                       .label = "Let go",
                       .hint = "let go",
                       .run = tools_cancel,
                       .applies = tools_hold_something},
    [EDITOR_COPY_SELECTION] = {.key = 'o',
                               .label = "Copy the selection",
                               .hint = "copy",
                               .run = tools_copy_selection,
                               .applies = tools_have_selection},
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
    [EDITOR_LEVEL_FORM] = {.key = 'l',
                           .label = "Level settings",
                           .hint = "level",
                           .run = level_form_open},
    [EDITOR_PACK_FORM] = {.key = 'w',
                          .label = "Whole pack's settings",
                          .hint = "pack",
                          .run = level_form_open_for_pack},
    [EDITOR_PAINT] = {.key = ' ', .label = "Paint, or use the tool", .run = tools_use},
    [EDITOR_ERASE] = {.key = 'x',
                      .other_keys = {INPUT_DELETE, INPUT_BACKSPACE},
                      .label = "Erase",
                      .hint = "erase",
                      .run = tools_erase},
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
    [EDITOR_FIRST_TOOL + TOOL_BRUSH] = {.key = '1', .label = "Brush"},
    [EDITOR_FIRST_TOOL + TOOL_LINE] = {.key = '2', .label = "Draw lines"},
    [EDITOR_FIRST_TOOL + TOOL_BOX] = {.key = '3', .label = "Draw boxes"},
    [EDITOR_FIRST_TOOL + TOOL_BLOCK] = {.key = '4', .label = "Draw solid blocks"},
    [EDITOR_FIRST_TOOL + TOOL_FILL] = {.key = '5', .label = "Fill"},
    [EDITOR_FIRST_TOOL + TOOL_SELECT] = {.key = '6', .label = "Select, move and copy"},
    [EDITOR_FIRST_TOOL + TOOL_MOVERS] = {.key = '7', .label = "Place things that move"},
    [EDITOR_PALETTE] = {.key = INPUT_TAB,
                        .label = "Palette",
                        .hint = "palette",
                        .run = palette_screen_open},
    [EDITOR_MENU] = {.key = INPUT_ENTER, .other_keys = {'?'}, .hint = "menu", .run = open_menu},
};

const EditorCommand SECTION_COMMANDS[SECTION_COUNT] = {[SECTION_TOOL] = EDITOR_PALETTE,
                                                       [SECTION_KIND] = EDITOR_KIND,
                                                       [SECTION_COLOUR] = EDITOR_COLOUR,
                                                       [SECTION_PICKUP] = EDITOR_PICKUP};

void commands_name_key(EditorCommand command, char name[KEY_NAME_BYTES])
{
    const int key = COMMANDS[command].key;
    if (key == INPUT_TAB || key == INPUT_ESCAPE)
        snprintf(name, KEY_NAME_BYTES, "%s", key == INPUT_TAB ? "Tab" : "Esc");
    else
        keys_name(key, name);
}

const char *commands_hint(EditorCommand command)
{
    return COMMANDS[command].hint;
}

bool commands_apply(const Editor *editor, EditorCommand command)
{
    return !COMMANDS[command].applies || COMMANDS[command].applies(editor);
}

void commands_run(Editor *editor, EditorCommand command, bool backwards)
{
    editor->in_stroke = false;
    if (COMMANDS[command].run)
        COMMANDS[command].run(editor);
    else if (COMMANDS[command].cycle)
        COMMANDS[command].cycle(editor, backwards ? -1 : 1);
    else
        tools_choose(editor, (Tool)(command - EDITOR_FIRST_TOOL));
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
        if (is_key_of(command, input) && commands_apply(editor, command)) {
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
        if (!commands_apply(editor, command))
            continue;
        char name[KEY_NAME_BYTES];
        char label[MENU_LABEL_BYTES];
        commands_name_key(command, name);
        snprintf(label, sizeof label, "%-7s%s", name, COMMANDS[command].label);
        /* Here Space picks and Esc closes, as in any menu. */
        const int key = COMMANDS[command].key;
        menu_add(menu, label, DIALOG_OWN_IDS + (int)command,
                 key == ' ' || key == INPUT_ESCAPE ? 0 : key);
    }
    menu_add(menu, "Esc    Close this menu", DIALOG_NO, INPUT_ESCAPE);
}
