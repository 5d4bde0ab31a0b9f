#include "editor/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/broken.h"
#include "editor/commands.h"
#include "editor/field_view.h"
#include "editor/palette.h"
#include "editor/palette_view.h"
#include "editor/tools.h"
#include "ui/form.h"

enum { ROOMY_COLUMNS = 76 };

static void paint_heading(const Editor *editor, Canvas *canvas, int columns)
{
    const Document *const document = &editor->document;
    const bool by_units = editor->tool == TOOL_MOVERS;
    char place[32] = "";
    if (columns >= ROOMY_COLUMNS)
        snprintf(place, sizeof place, " %d,%d ",
                 by_units ? (int)editor->pointer.x : editor->cursor.column + 1,
                 by_units ? (int)editor->pointer.y : editor->cursor.row + 1);
    char *const name = catalog_name_of(editor->target);
    char *const left =
        text_format(" %s%s  LEVEL %d/%d  %s", name, document_is_changed(document) ? "*" : "",
                    document->current + 1, document->pack.count, document_level(document)->title);
    char *const right =
        editor->sealed_count > 0
            ? text_format("%s ! %d unreachable ", place, editor->sealed_count)
            : text_format("%s %d to break ", place, grid_count_breakable(&editor->shown));
    const int split = columns - text_width(right);
    canvas_fill(canvas, rect_of_cells(0, 0, columns, 1), COLOUR_PANEL);
    panel_row(canvas, (Area){0, 0, split, 1}, 0, left, PEN_TEXT);
    canvas_text(canvas, split, 0, right, editor->sealed_count > 0 ? PEN_WARNING : PEN_FAINT);
    free(right);
    free(left);
    free(name);
}

static void arrange_hints(Editor *editor, const Canvas *canvas)
{
    static const EditorCommand MOST_NEEDED_FIRST[HINTS_MAX] = {
        EDITOR_PAINT,     EDITOR_COPY_SELECTION, EDITOR_CANCEL, EDITOR_MENU,
        EDITOR_PALETTE,   EDITOR_ERASE,          EDITOR_PLAY,   EDITOR_LEVEL_FORM,
        EDITOR_PACK_FORM, EDITOR_SAVE,           EDITOR_UNDO,   EDITOR_TIME};
    int column = 1;
    editor->hint_count = 0;
    for (int i = 0; i < COUNT_OF(MOST_NEEDED_FIRST); i++) {
        const EditorCommand command = MOST_NEEDED_FIRST[i];
        const char *const words =
            command == EDITOR_PAINT ? tools_hint(editor) : commands_hint(command);
        char key[KEY_NAME_BYTES];
        commands_name_key(command, key);
        const int width = text_width(key) + 1 + text_width(words);
        if (!commands_apply(editor, command) || column + width > canvas->columns)
            continue;
        editor->hints[editor->hint_count++] = (Hint){
            .command = (int)command, .words = words, .area = {column, canvas->rows - 1, width, 1}};
        column += width + 2;
    }
}

static void paint_hint(Canvas *canvas, const Hint *hint)
{
    char key[KEY_NAME_BYTES];
    commands_name_key((EditorCommand)hint->command, key);
    const int column = canvas_text(canvas, hint->area.column, hint->area.row, key, PEN_HEADING);
    canvas_text(canvas, column + 1, hint->area.row, hint->words, PEN_FAINT);
}

void view_arrange(Screen *screen, const Canvas *canvas)
{
    Editor *const editor = (Editor *)screen;
    const Palette *const palette = &editor->palette;
    tools_settle(editor);
    palette_arrange(&editor->palette, canvas, 1, canvas->rows - 2);
    arrange_hints(editor, canvas);
    editor->brush_line = (Area){1, canvas->rows - 2, canvas->columns - 1, !palette->is_docked};

    /* The whole field stays in sight beside a form, to show what each change does. */
    const int beside = max_int(form_columns_beside(screen->stack, canvas),
                               palette->is_docked ? palette->area.columns : 0);
    field_view_arrange(
        editor, canvas,
        rect_of_cells(0, 1, canvas->columns - beside, canvas->rows - 2 - editor->brush_line.rows));
}

void view_paint(const Screen *screen, Canvas *canvas)
{
    const Editor *const editor = (const Editor *)screen;
    const int form_columns = form_columns_beside(screen->stack, canvas);
    field_view_paint(editor, canvas);
    paint_heading(editor, canvas, canvas->columns - form_columns);

    const int foot_rows = 1 + editor->brush_line.rows;
    const int foot_row = canvas->rows - foot_rows;
    canvas_fill(canvas, rect_of_cells(0, foot_row, canvas->columns, foot_rows), COLOUR_PANEL);
    if (form_columns > 0) {
        canvas_text(canvas, 1, canvas->rows - 1, "← → change  Enter type  Esc close", PEN_FAINT);
        return;
    }
    if (editor->palette.has_keys)
        canvas_text(canvas, 1, canvas->rows - 1, "Space pick  Enter pick and close", PEN_FAINT);
    for (int i = 0; i < editor->hint_count && !editor->palette.has_keys; i++)
        paint_hint(canvas, &editor->hints[i]);
    if (editor->brush_line.rows > 0)
        palette_view_paint_brush(editor, canvas, editor->brush_line);
    if (editor->palette.is_docked || editor->palette.has_keys)
        palette_view_paint(editor, canvas);
    if (!editor->palette.has_keys)
        broken_paint(editor, canvas);
    if (*editor->status)
        panel_message(canvas, editor->status, foot_row);
}
