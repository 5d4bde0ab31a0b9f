/* The editor's screen: keys and mouse. */
#include <stdlib.h>
#include <wctype.h>

#include "editor/state.h"

static void take_click_on_status(Editor *editor, const Input *input)
{
    static const int KEYS[SWATCH_COUNT] = {'k', 'c', 'p', 'm', INPUT_ENTER};
    for (int i = 0; i < SWATCH_COUNT; i++)
        if (area_holds(editor->swatches[i], input->column, input->row))
            editor_run_command(editor, KEYS[i], input->button != BUTTON_LEFT);
}

/* The left button paints and any other erases. A drag is one step to undo. */
static void take_mouse(Editor *editor, const Input *input)
{
    const Viewport *const view = &editor->view;
    if (input->kind == INPUT_MOUSE_PRESSED) {
        editor->in_stroke = false;
        take_click_on_status(editor, input);
    }
    if (input->button == BUTTON_NONE || !rect_holds(view->area, input->column, 2 * input->row))
        return;
    const int column = (int)floor((input->column - view->first_brick.x) / view->pitch_x);
    const int row = (int)floor((2 * input->row + 0.5 - view->first_brick.y) / view->pitch_y);
    editor_move_cursor(editor, column, row);
    if (editor->column == column && editor->row == row)
        editor_put(editor, input->button == BUTTON_LEFT ? editor->brush : (Brick){0});
}

static int command_key(const Input *input)
{
    if (input->kind == INPUT_CONTROL_KEY)
        return input->key == 's' ? 's' : input->key == 'y' ? 'r' : 0;
    switch (input->key) {
    case INPUT_DELETE:
    case INPUT_BACKSPACE: return 'x';
    case INPUT_PAGE_UP: return ',';
    case INPUT_PAGE_DOWN: return '.';
    case INPUT_ESCAPE: return 'q';
    case '?': return INPUT_ENTER;
    default: return input->key;
    }
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Editor *const editor = (Editor *)screen;
    editor_move_cursor(editor, editor->column, editor->row);
    if (input_is_mouse(input)) {
        take_mouse(editor, input);
    } else if (input->kind == INPUT_KEY || input->kind == INPUT_CONTROL_KEY) {
        const int key = command_key(input);
        *editor->status.message = '\0';
        editor->in_stroke = false;
        if (!editor_run_command(editor, key, iswupper((wint_t)input->text)))
            editor_move_cursor(editor, editor->column + (key == INPUT_RIGHT) - (key == INPUT_LEFT),
                               editor->row + (key == INPUT_DOWN) - (key == INPUT_UP));
    }
    return REACT_REDRAW;
}

static void close_editor(Screen *screen)
{
    Editor *const editor = (Editor *)screen;
    editor_rescue(editor);
    drafts_free(&editor->draft);
    document_free(&editor->document);
    free(editor->target);
}

Editor *editor_open_screen(App *app, Pack pack, char *target)
{
    static const ScreenType EDITOR = {
        .size = sizeof(Editor), .input = take_input, .paint = editor_paint, .close = close_editor};
    Editor *const editor = screen_open(app, &EDITOR);
    editor->document = (Document){.pack = pack};
    editor->target = target;
    editor->brush = (Brick){BRICK_PLAIN, 1, BRICK_RED, PICKUP_NONE};
    return editor;
}
