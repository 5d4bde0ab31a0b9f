#include "editor/sheet.h"

/* As many columns as leave about the same margin on the right as on the left. */
static int sheet_columns(const Grid *grid)
{
    const int room =
        grid->field.width - 2 * grid->layout.x + grid->layout.gap + grid_pitch_x(grid) / 2;
    const int balanced = min_int(room / grid_pitch_x(grid), grid_columns_fitting(grid));
    return max_int(max_int(grid->columns, balanced), 1);
}

Region sheet_extent(const Editor *editor)
{
    const Level *const level = document_level(&editor->document);
    const Grid empty = {.field = level->field, .layout = level->layout, .columns = level->columns};
    return (Region){.columns = sheet_columns(&empty),
                    .rows = max_int(grid_rows_fitting(&empty), 1)};
}

Grid sheet_grid(const Editor *editor)
{
    const Region extent = sheet_extent(editor);
    Level widened = *document_level(&editor->document);
    widened.columns = extent.columns;
    widened.rows = extent.rows;
    return level_grid(&widened);
}

void sheet_move_cursor(Editor *editor, int column, int row)
{
    const Region extent = sheet_extent(editor);
    editor->cursor =
        (Spot){clamp_int(column, 0, extent.columns - 1), clamp_int(row, 0, extent.rows - 1)};
}

void sheet_begin_gesture(Editor *editor, GestureKind kind)
{
    editor->gesture = (Gesture){.kind = kind,
                                .anchor = editor->cursor,
                                .anchor_point = editor->pointer,
                                .level = editor->document.current,
                                .revision = editor->document.revision};
}
