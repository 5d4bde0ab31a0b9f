#include <string.h>

#include "editor/state.h"

/* As many columns as leave about the same margin on the right as on the left. */
static int sheet_columns(const Grid *grid)
{
    const int room =
        grid->field.width - 2 * grid->layout.x + grid->layout.gap + grid_pitch_x(grid) / 2;
    const int balanced = min_int(room / grid_pitch_x(grid), grid_columns_fitting(grid));
    return max_int(max_int(grid->columns, balanced), 1);
}

static int sheet_rows(const Grid *grid)
{
    return max_int(grid_rows_fitting(grid), 1);
}

Level editor_sheet(const Editor *editor)
{
    Level sheet = level_copy(document_level(&editor->document));
    level_resize(&sheet, sheet_columns(&sheet.grid), sheet_rows(&sheet.grid));
    return sheet;
}

void editor_move_cursor(Editor *editor, int column, int row)
{
    const Grid *const grid = &document_level(&editor->document)->grid;
    editor->column = clamp_int(column, 0, sheet_columns(grid) - 1);
    editor->row = clamp_int(row, 0, sheet_rows(grid) - 1);
}

/* Returns whether that changed anything. */
static bool put_at(Grid *grid, int column, int row, Brick brick)
{
    Brick *const place = grid_at(grid, column, row);
    const bool differs = memcmp(place, &brick, sizeof brick) != 0;
    *place = brick;
    return differs;
}

void editor_put(Editor *editor, Brick brick)
{
    Level sheet = editor_sheet(editor);
    Grid *const grid = &sheet.grid;
    bool changed = put_at(grid, editor->column, editor->row, brick);
    if (editor->mirror)
        changed |= put_at(grid, grid->columns - 1 - editor->column, editor->row, brick);
    /* A draft's numbers can leave no room for even one brick. */
    if (!changed || grid_columns_fitting(grid) == 0 || grid_rows_fitting(grid) == 0) {
        level_free(&sheet);
        return;
    }
    level_trim_rows(&sheet);
    document_replace(&editor->document, sheet, editor->in_stroke);
    editor->in_stroke = true;
}
