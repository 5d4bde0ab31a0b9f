#include "editor/mouse.h"

#include "editor/commands.h"
#include "editor/palette.h"
#include "editor/placing.h"
#include "editor/sheet.h"
#include "editor/tools.h"

static void click_beside_field(Editor *editor, const Input *input)
{
    const Palette *const palette = &editor->palette;
    if (palette->focus != NO_SWATCH) {
        const Swatch *const swatch = &palette->swatches[palette->focus];
        palette_choose(editor, swatch->section, swatch->value);
    }
    for (Section section = 0; section < SECTION_COUNT && palette->is_docked; section++)
        if (area_holds(palette->headings[section], input->column, input->row))
            commands_run(editor, SECTION_COMMANDS[section], input->button != BUTTON_LEFT);
    if (area_holds(editor->brush_line, input->column, input->row))
        commands_run(editor, EDITOR_PALETTE, false);
    for (const Hint *hint = editor->hints; hint < editor->hints + editor->hint_count; hint++)
        if (area_holds(hint->area, input->column, input->row) &&
            commands_apply(editor, (EditorCommand)hint->command))
            commands_run(editor, (EditorCommand)hint->command, false);
}

/* Takes the cursor there, or as near as it goes. Returns whether that is somewhere to act. */
static bool follow(Editor *editor, const Input *input)
{
    const Viewport *const view = &editor->view;
    const Spot spot = {(int)floor((input->column - view->first_brick.x) / view->pitch_x),
                       (int)floor((2 * input->row + 0.5 - view->first_brick.y) / view->pitch_y)};
    sheet_move_cursor(editor, spot.column, spot.row);
    placing_point_at(
        editor, (Vec){viewport_world_x(view, input->column), viewport_world_y(view, input->row)});
    return editor->tool == TOOL_MOVERS || spot_equals(editor->cursor, spot);
}

void mouse_take(Editor *editor, const Input *input)
{
    const bool is_in_field = rect_holds(editor->view.area, input->column, 2 * input->row) &&
                             rect_holds(editor->view.room, input->column, 2 * input->row);
    const bool is_other = input->button != BUTTON_LEFT;
    const Spot from = editor->cursor;
    editor->palette.focus = editor->palette.is_docked
                                ? palette_swatch_at(&editor->palette, input->column, input->row)
                                : NO_SWATCH;
    if (input->kind == INPUT_MOUSE_PRESSED) {
        *editor->status = '\0';
        editor->in_stroke = false;
        editor->is_dragging = is_in_field;
        if (!is_in_field)
            click_beside_field(editor, input);
        else if (follow(editor, input) || (editor->tool != TOOL_BRUSH && editor->tool != TOOL_FILL))
            tools_press(editor, is_other);
        editor->is_dragging &= screen_is_top(&editor->screen);
    } else if (editor->is_dragging && input->kind == INPUT_MOUSE_RELEASED) {
        editor->is_dragging = false;
        follow(editor, input);
        tools_release(editor);
    } else if (editor->is_dragging && input->button != BUTTON_NONE) {
        if (follow(editor, input))
            tools_drag(editor, from, is_other);
    } else if (is_in_field && editor->gesture.kind != GESTURE_NONE) {
        follow(editor, input);
    }
}
