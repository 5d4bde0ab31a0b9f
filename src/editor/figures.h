/* Lines, boxes, fills and copies in a grid of bricks. */
#ifndef EDITOR_FIGURES_H
#define EDITOR_FIGURES_H

#include "levels/grid.h"

typedef struct {
    int column, row;
} Spot;

typedef struct {
    int column, row, columns, rows;
} Region;

typedef struct {
    Brick brick;
    bool mirrors;
} Paint;

/* Bricks that have been lifted off a grid, row by row. */
typedef struct {
    int columns, rows;
    Brick bricks[GRID_PLACES_MAX];
} Cutting;

static inline bool spot_equals(Spot a, Spot b)
{
    return a.column == b.column && a.row == b.row;
}

Region region_between(Spot corner, Spot opposite);
bool region_holds(Region region, Spot spot);

/* All spots and regions must lie in the grid. */
void figures_line(Grid *grid, Spot from, Spot to, Paint paint);
void figures_box(Grid *grid, Region region, Paint paint);
void figures_block(Grid *grid, Region region, Paint paint);
/* Paints the place, and all like it that join it side to side. */
void figures_fill(Grid *grid, Spot start, Paint paint);

Cutting figures_copy(const Grid *grid, Region region);
/* Its empty places leave what is under them. */
void figures_paste(Grid *grid, const Cutting *cutting, Spot corner);

#endif
