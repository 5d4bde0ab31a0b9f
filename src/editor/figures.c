#include "editor/figures.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Region region_between(Spot corner, Spot opposite)
{
    return (Region){.column = min_int(corner.column, opposite.column),
                    .row = min_int(corner.row, opposite.row),
                    .columns = abs(corner.column - opposite.column) + 1,
                    .rows = abs(corner.row - opposite.row) + 1};
}

bool region_holds(Region region, Spot spot)
{
    return spot.column >= region.column && spot.column < region.column + region.columns &&
           spot.row >= region.row && spot.row < region.row + region.rows;
}

static bool is_inside(const Grid *grid, Spot spot)
{
    return region_holds((Region){.columns = grid->columns, .rows = grid->rows}, spot);
}

static void put(Grid *grid, Spot spot, Paint paint)
{
    assert(is_inside(grid, spot));
    grid->bricks[grid_place(grid, spot.column, spot.row)] = paint.brick;
    if (paint.mirrors)
        grid->bricks[grid_place(grid, grid->columns - 1 - spot.column, spot.row)] = paint.brick;
}

void figures_line(Grid *grid, Spot from, Spot to, Paint paint)
{
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const int steps = max_int(max_int(abs(across), abs(down)), 1);
    for (int step = 0; step <= steps; step++)
        put(grid,
            (Spot){from.column + (int)lround((double)(across * step) / steps),
                   from.row + (int)lround((double)(down * step) / steps)},
            paint);
}

static void paint_region_except(Grid *grid, Region region, Region hole, Paint paint)
{
    for (int row = region.row; row < region.row + region.rows; row++)
        for (int column = region.column; column < region.column + region.columns; column++)
            if (!region_holds(hole, (Spot){column, row}))
                put(grid, (Spot){column, row}, paint);
}

void figures_box(Grid *grid, Region region, Paint paint)
{
    const Region hole = {region.column + 1, region.row + 1, region.columns - 2, region.rows - 2};
    paint_region_except(grid, region, hole, paint);
}

void figures_block(Grid *grid, Region region, Paint paint)
{
    paint_region_except(grid, region, (Region){0}, paint);
}

void figures_fill(Grid *grid, Spot start, Paint paint)
{
    static const Spot STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Brick old = grid_at(grid, start.column, start.row);
    bool is_found[GRID_PLACES_MAX] = {false};
    Spot found[GRID_PLACES_MAX] = {start};
    int count = 1;
    is_found[grid_place(grid, start.column, start.row)] = true;
    for (int i = 0; i < count; i++)
        for (int side = 0; side < COUNT_OF(STEPS); side++) {
            const Spot next = {found[i].column + STEPS[side].column,
                               found[i].row + STEPS[side].row};
            const int place = grid_place(grid, next.column, next.row);
            if (is_inside(grid, next) && !is_found[place] &&
                memcmp(&grid->bricks[place], &old, sizeof old) == 0) {
                is_found[place] = true;
                found[count++] = next;
            }
        }
    /* Only now, since a mirror image could cut the area in two. */
    for (int i = 0; i < count; i++)
        put(grid, found[i], paint);
}

Cutting figures_copy(const Grid *grid, Region region)
{
    Cutting cutting = {.columns = region.columns, .rows = region.rows};
    for (int i = 0; i < region.columns * region.rows; i++)
        cutting.bricks[i] =
            grid_at(grid, region.column + i % region.columns, region.row + i / region.columns);
    return cutting;
}

void figures_paste(Grid *grid, const Cutting *cutting, Spot corner)
{
    for (int i = 0; i < cutting->columns * cutting->rows; i++)
        if (!brick_is_vacant(cutting->bricks[i]))
            put(grid,
                (Spot){corner.column + i % cutting->columns, corner.row + i / cutting->columns},
                (Paint){.brick = cutting->bricks[i]});
}
