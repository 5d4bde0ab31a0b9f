#include "editor/sheet.h"

#include <string.h>

/* As many columns as leave about the same margin on the right as on the left. */
static int sheet_columns(const Grid *grid)
{
    const int room =
        grid->field.width - 2 * grid->layout.x + grid->layout.gap + grid_pitch_x(grid) / 2;
    const int balanced = min_int(room / grid_pitch_x(grid), grid_columns_fitting(grid));
    return max_int(max_int(grid->columns, balanced), 1);
}

Grid sheet_grid(const Editor *editor)
{
    Grid grid = level_grid(document_level(&editor->document));
    grid_resize(&grid, sheet_columns(&grid), max_int(grid_rows_fitting(&grid), 1));
    return grid;
}

void sheet_move_cursor(Editor *editor, int column, int row)
{
    const Grid grid = sheet_grid(editor);
    editor->column = clamp_int(column, 0, grid.columns - 1);
    editor->row = clamp_int(row, 0, grid.rows - 1);
}

/* Returns whether that changed anything. */
static bool put_at(Grid *grid, int column, int row, Brick brick)
{
    Brick *const old = &grid->bricks[grid_place(grid, column, row)];
    const bool differs = memcmp(old, &brick, sizeof brick) != 0;
    *old = brick;
    return differs;
}

void sheet_put(Editor *editor, Brick brick)
{
    Grid grid = sheet_grid(editor);
    bool changed = put_at(&grid, editor->column, editor->row, brick);
    if (editor->mirror)
        changed |= put_at(&grid, grid.columns - 1 - editor->column, editor->row, brick);
    /* An empty level's numbers can leave no room for even one brick. */
    if (!changed || grid_columns_fitting(&grid) == 0 || grid_rows_fitting(&grid) == 0)
        return;
    grid_trim_rows(&grid);
    Level level = level_copy(document_level(&editor->document));
    level_set_grid(&level, &grid);
    document_replace(&editor->document, level, editor->in_stroke);
    editor->in_stroke = true;
}
