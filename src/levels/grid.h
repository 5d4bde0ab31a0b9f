/* A field and the grid of bricks in it. A place is an index into the grid, row by row. */
#ifndef LEVELS_GRID_H
#define LEVELS_GRID_H

#include "core/ball.h"
#include "levels/brick.h"

enum {
    GRID_SIDE_MAX = 64,
    GRID_PLACES_MAX = GRID_SIDE_MAX * GRID_SIDE_MAX,
    FIELD_SIDE_MAX = 1280,
    NO_PLACE = -1,
    BALL_RADIUS = 5,
    PADDLE_HEIGHT = 10,
    LANE_HEIGHT = 20, /* kept free of bricks above the paddle, so that a ball always fits */
};

typedef struct {
    int width, height, paddle_y;
} Field;

/* The first brick's top left corner, the gap between bricks, and a brick's size. */
typedef struct {
    int x, y, gap, width, height;
} Layout;

/* It holds no pointer, so assigning one copies it. */
typedef struct {
    Field field;
    Layout layout;
    int columns, rows;
    Brick bricks[GRID_PLACES_MAX];
    double shifts[GRID_SIDE_MAX]; /* how far each row has slid to the right, in play */

} Grid;

extern const Field FIELD_DEFAULT;
extern const Layout LAYOUT_DEFAULT;

static inline int grid_places(const Grid *grid)
{
    return grid->columns * grid->rows;
}

static inline int grid_place(const Grid *grid, int column, int row)
{
    return row * grid->columns + column;
}

static inline Brick grid_at(const Grid *grid, int column, int row)
{
    return grid->bricks[grid_place(grid, column, row)];
}

static inline Box grid_field_box(const Grid *grid)
{
    return box_at(0, 0, grid->field.width, grid->field.height);
}

static inline int grid_pitch_x(const Grid *grid)
{
    return grid->layout.width + grid->layout.gap;
}

static inline int grid_pitch_y(const Grid *grid)
{
    return grid->layout.height + grid->layout.gap;
}

/* How many columns fit in the field, and how many rows above the paddle's lane. */
int grid_columns_fitting(const Grid *grid);
int grid_rows_fitting(const Grid *grid);

Box grid_brick_box(const Grid *grid, int place);
int grid_count_breakable(const Grid *grid);
int grid_count_unbreakable(const Grid *grid);
/* Writes the up to eight places round one, and returns how many. */
int grid_neighbours(const Grid *grid, int place, int neighbours[8]);
/* The same bricks in a field that ends just below them, to show them as large as can be. */
Grid grid_cropped(const Grid *grid);
/* Bricks keep their column and row, and new places are empty. */
void grid_resize(Grid *grid, int columns, int rows);
/* Removes the rows at the bottom that hold nothing. */
void grid_trim_rows(Grid *grid);

/* Like ball_sweep_box() over every brick. Returns the place that is met, or NO_PLACE. */
int grid_sweep(const Grid *grid, const Ball *ball, Contact *earliest);

#endif
