#include "levels/reach.h"

/* The grid with a ring of places round it, which stand for the margins of the field. */
enum { SIDE = GRID_SIDE_MAX + 2 };

static bool fits_ball(int width)
{
    return width >= 2 * BALL_RADIUS;
}

/* Columns and rows count from -1, which is the margin. */
static bool is_open(const Grid *grid, int column, int row)
{
    const Layout *const layout = &grid->layout;
    const int right = layout->x + grid->columns * grid_pitch_x(grid) - layout->gap;
    if (column < -1 || column > grid->columns || row < -1 || row > grid->rows ||
        (column == -1 && !fits_ball(layout->x)) || (row == -1 && !fits_ball(layout->y)) ||
        (column == grid->columns && !fits_ball(grid->field.width - right)))
        return false;
    if (column == -1 || column == grid->columns || row == -1 || row == grid->rows)
        return true;
    const Brick brick = *grid_at(grid, column, row);
    return brick.kind == BRICK_NONE || brick_is_breakable(brick) || fits_ball(layout->gap);
}

int reach_find_sealed(const Grid *grid, bool sealed[GRID_PLACES_MAX])
{
    typedef struct {
        int16_t column, row;
    } Spot;
    static const Spot STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool reached[SIDE][SIDE] = {0};
    Spot frontier[SIDE * SIDE + 1] = {{0, (int16_t)grid->rows}};
    for (int waiting = 1; waiting > 0;) {
        const Spot from = frontier[--waiting];
        for (int i = 0; i < 4; i++) {
            const int column = from.column + STEPS[i].column;
            const int row = from.row + STEPS[i].row;
            if (is_open(grid, column, row) && !reached[row + 1][column + 1]) {
                reached[row + 1][column + 1] = true;
                frontier[waiting++] = (Spot){(int16_t)column, (int16_t)row};
            }
        }
    }

    int count = 0;
    for (int place = 0; place < grid_places(grid); place++) {
        sealed[place] = brick_is_breakable(grid->bricks[place]) &&
                        !reached[place / grid->columns + 1][place % grid->columns + 1];
        count += sealed[place];
    }
    return count;
}
