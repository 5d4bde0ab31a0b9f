#include "levels/grid.h"

#include <assert.h>
#include <string.h>

const Field FIELD_DEFAULT = {.width = 480, .height = 320, .paddle_y = 300};
const Layout LAYOUT_DEFAULT = {.x = 35, .y = 35, .gap = 5, .width = 25, .height = 10};

int grid_columns_fitting(const Grid *grid)
{
    const int room = grid->field.width - grid->layout.x + grid->layout.gap;
    return clamp_int(room / grid_pitch_x(grid), 0, GRID_SIDE_MAX);
}

int grid_rows_fitting(const Grid *grid)
{
    const int room = grid->field.paddle_y - LANE_HEIGHT - grid->layout.y + grid->layout.gap;
    return clamp_int(room / grid_pitch_y(grid), 0, GRID_SIDE_MAX);
}

static Box box_of(const Grid *grid, int column, int row)
{
    const Layout *const layout = &grid->layout;
    return box_at(layout->x + column * grid_pitch_x(grid) + grid->shifts[row],
                  layout->y + row * grid_pitch_y(grid), layout->width, layout->height);
}

Box grid_brick_box(const Grid *grid, int place)
{
    return box_of(grid, place % grid->columns, place / grid->columns);
}

int grid_count_breakable(const Grid *grid)
{
    int count = 0;
    for (int place = 0; place < grid_places(grid); place++)
        count += brick_is_breakable(grid->bricks[place]);
    return count;
}

int grid_count_unbreakable(const Grid *grid)
{
    int count = 0;
    for (int place = 0; place < grid_places(grid); place++)
        count += brick_is_permanent(grid->bricks[place]);
    return count;
}

int grid_neighbours(const Grid *grid, int place, int neighbours[8])
{
    const int column = place % grid->columns;
    const int row = place / grid->columns;
    int count = 0;
    for (int y = max_int(row - 1, 0); y <= min_int(row + 1, grid->rows - 1); y++)
        for (int x = max_int(column - 1, 0); x <= min_int(column + 1, grid->columns - 1); x++)
            if (x != column || y != row)
                neighbours[count++] = y * grid->columns + x;
    return count;
}

Grid grid_cropped(const Grid *grid)
{
    Grid cropped = *grid;
    cropped.field.paddle_y = cropped.field.height =
        grid->layout.y + grid->rows * grid_pitch_y(grid) + 1;
    return cropped;
}

void grid_resize(Grid *grid, int columns, int rows)
{
    assert(columns <= GRID_SIDE_MAX && rows <= GRID_SIDE_MAX);
    Brick resized[GRID_PLACES_MAX];
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const bool existed = row < grid->rows && column < grid->columns;
            resized[row * columns + column] = existed ? grid_at(grid, column, row) : (Brick){0};
        }
    grid->columns = columns;
    grid->rows = rows;
    memcpy(grid->bricks, resized, (size_t)grid_places(grid) * sizeof(Brick));
}

void grid_trim_rows(Grid *grid)
{
    int used = grid_places(grid);
    while (used > 0 && brick_is_vacant(grid->bricks[used - 1]))
        used--;
    grid->rows = used > 0 ? (used - 1) / grid->columns + 1 : 0;
}

/* The line of the grid that holds a coordinate. One before the grid may come out as 0. */
static int line_at(double coordinate, int origin, int pitch)
{
    return ((int)coordinate - origin) / pitch;
}

int grid_sweep(const Grid *grid, const Ball *ball, Contact *earliest)
{
    const Layout *const layout = &grid->layout;
    const int pitch_x = grid_pitch_x(grid);
    const int pitch_y = grid_pitch_y(grid);
    const Box path = ball_path(ball, earliest);
    if (path.top > layout->y + grid->rows * pitch_y)
        return NO_PLACE;

    /* A unit more to the top and left finds a brick that the ball is already touching. */
    const int top = max_int(line_at(path.top - 1, layout->y, pitch_y), 0);

    const int bottom = min_int(line_at(path.bottom, layout->y, pitch_y), grid->rows - 1);

    int met = NO_PLACE;
    for (int row = top; row <= bottom; row++) {
        const double shift = grid->shifts[row];
        const int left = max_int(line_at(path.left - shift - 1, layout->x, pitch_x), 0);
        const int right =
            min_int(line_at(path.right - shift, layout->x, pitch_x), grid->columns - 1);
        for (int column = left; column <= right; column++)
            if (grid_at(grid, column, row).kind != BRICK_NONE &&
                ball_sweep_box(ball, box_of(grid, column, row), earliest))
                met = grid_place(grid, column, row);
    }

    return met;
}
