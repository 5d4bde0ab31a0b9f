/* Growing every wall by the ball's radius shrinks the ball to a point. The edges of the grown
 * places cut the field into patches, each wholly open or wholly blocked, and a flood from the
 * paddle finds the patches that the point can get to. */
#include "levels/reach.h"

#include <stdlib.h>
#include <string.h>

enum { EDGES_MAX = 2 * GRID_SIDE_MAX + 2 };

typedef enum { PATCH_OPEN, PATCH_BLOCKED, PATCH_REACHED } Patch;

/* The strips that the edges make along one axis, and those that each line of bricks covers. */
typedef struct {
    int strips;
    int first[GRID_SIDE_MAX], end[GRID_SIDE_MAX];
} Axis;

typedef struct {
    Axis x, y;
    uint8_t patches[EDGES_MAX][EDGES_MAX]; /* Patch, by y and x */
} Map;

/* Patches side by side. */
typedef struct {
    int16_t y, first, end;
} Run;

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int index_of(int edge, const int *edges, int count)
{
    return (int)((const int *)bsearch(&edge, edges, (size_t)count, sizeof edge, ascending) - edges);
}

/* `limit` is the furthest that the ball's centre goes. */
static Axis cut_axis(int lines, int origin, int pitch, int size, int limit)
{
    Axis axis = {0};
    int edges[EDGES_MAX] = {BALL_RADIUS, limit};
    int count = 2;
    for (int line = 0; line < lines; line++) {
        const int start = origin + line * pitch;
        edges[count++] = axis.first[line] = clamp_int(start - BALL_RADIUS, BALL_RADIUS, limit);
        edges[count++] = axis.end[line] = clamp_int(start + size + BALL_RADIUS, BALL_RADIUS, limit);
    }
    qsort(edges, (size_t)count, sizeof *edges, ascending);
    for (int i = 1; i < count; i++)
        if (edges[i] != edges[axis.strips])
            edges[++axis.strips] = edges[i];
    for (int line = 0; line < lines; line++) {
        axis.first[line] = index_of(axis.first[line], edges, axis.strips + 1);
        axis.end[line] = index_of(axis.end[line], edges, axis.strips + 1);
    }
    return axis;
}

static void block(Map *map, int column, int row)
{
    for (int y = map->y.first[row]; y < map->y.end[row]; y++)
        for (int x = map->x.first[column]; x < map->x.end[column]; x++)
            map->patches[y][x] = PATCH_BLOCKED;
}

static bool is_reached(const Map *map, int column, int row)
{
    for (int y = map->y.first[row]; y < map->y.end[row]; y++)
        for (int x = map->x.first[column]; x < map->x.end[column]; x++)
            if (map->patches[y][x] == PATCH_REACHED)
                return true;
    return false;
}

/* Reaches the open patches on either side of one, and that one. */
static Run reach_run(Map *map, int x, int y)
{
    uint8_t *const patches = map->patches[y];
    int first = x, end = x;
    while (first > 0 && patches[first - 1] == PATCH_OPEN)
        first--;
    while (end < map->x.strips && patches[end] == PATCH_OPEN)
        end++;
    memset(patches + first, PATCH_REACHED, (size_t)(end - first));
    return (Run){.y = (int16_t)y, .first = (int16_t)first, .end = (int16_t)end};
}

/* The last strip is the paddle's lane, which is always open. */
static void flood_from_the_lane(Map *map)
{
    Run frontier[EDGES_MAX * EDGES_MAX / 2]; /* a blocked patch parts each run from the next */
    frontier[0] = (Run){.y = (int16_t)map->y.strips, .end = 1};
    for (int waiting = 1; waiting > 0;) {
        const Run from = frontier[--waiting];
        for (int y = from.y - 1; y <= from.y + 1; y += 2)
            for (int x = from.first; y >= 0 && y < map->y.strips && x < from.end; x++)
                if (map->patches[y][x] == PATCH_OPEN)
                    frontier[waiting++] = reach_run(map, x, y);
    }
}

int reach_find_sealed(const Grid *grid, bool sealed[GRID_PLACES_MAX])
{
    const Layout *const layout = &grid->layout;
    Map map = {.x = cut_axis(grid->columns, layout->x, grid_pitch_x(grid), layout->width,
                             grid->field.width - BALL_RADIUS),
               .y = cut_axis(grid->rows, layout->y, grid_pitch_y(grid), layout->height,
                             grid->field.paddle_y)};
    for (int place = 0; place < grid_places(grid); place++)
        if (brick_is_permanent(grid->bricks[place]))
            block(&map, place % grid->columns, place / grid->columns);
    flood_from_the_lane(&map);

    int count = 0;
    for (int place = 0; place < grid_places(grid); place++) {
        sealed[place] = !is_reached(&map, place % grid->columns, place / grid->columns);
        if (sealed[place] && brick_is_breakable(grid->bricks[place]))
            count++;
    }
    return count;
}
