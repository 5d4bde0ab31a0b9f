/* Creatures' shapes: on the board where they are drawn, and those that come with the program. */
#ifndef EDITOR_SHAPES_H
#define EDITOR_SHAPES_H

#include "levels/catalog.h"
#include "levels/movers.h"

/* Every dot is set, to '.' where there is none. */
typedef struct {
    char dots[SHAPE_ROWS_MAX][SHAPE_COLUMNS_MAX];
    int mirror_sum; /* of a column and its mirror image */
} Board;

typedef struct {
    char name[CREATURE_NAME_BYTES]; /* the boss's, or else the title of its level */
    Board board;
} NamedBoard;

/* The shape, in the middle of a board. */
Board shapes_to_board(const Shape *shape);
/* The rectangle round its dots. With none, it is one empty row, which the reader refuses. */
Shape shapes_from_board(const Board *board);
/* Writes each shape of the campaign once, and returns how many. */
int shapes_find_bundled(const PackDirectories *directories, NamedBoard *found, int most);

#endif
