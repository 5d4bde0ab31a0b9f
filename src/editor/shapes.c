#include "editor/shapes.h"

#include <stdio.h>
#include <string.h>

#include "levels/loader.h"

Board shapes_to_board(const Shape *shape)
{
    const int left = (SHAPE_COLUMNS_MAX - shape->columns) / 2;
    const int top = (SHAPE_ROWS_MAX - shape->rows) / 2;
    Board board = {.mirror_sum = 2 * left + shape->columns - 1};
    memset(board.dots, '.', sizeof board.dots);
    for (int row = 0; row < shape->rows; row++)
        memcpy(&board.dots[top + row][left], shape->dots[row], strlen(shape->dots[row]));
    return board;
}

Shape shapes_from_board(const Board *board)
{
    int left = SHAPE_COLUMNS_MAX, right = 0, top = SHAPE_ROWS_MAX, bottom = 0;
    for (int row = 0; row < SHAPE_ROWS_MAX; row++)
        for (int column = 0; column < SHAPE_COLUMNS_MAX; column++)
            if (board->dots[row][column] != '.') {
                left = min_int(left, column);
                right = max_int(right, column + 1);
                top = min_int(top, row);
                bottom = row + 1;
            }
    if (bottom == 0)
        return (Shape){.rows = 1};
    Shape shape = {.columns = right - left, .rows = bottom - top};
    for (int row = 0; row < shape.rows; row++)
        memcpy(shape.dots[row], &board->dots[top + row][left], (size_t)shape.columns);
    return shape;
}

static bool is_among(const Board *board, const NamedBoard *found, int count)
{
    for (int i = 0; i < count; i++)
        if (memcmp(found[i].board.dots, board->dots, sizeof board->dots) == 0)
            return true;
    return false;
}

int shapes_find_bundled(const PackDirectories *directories, NamedBoard *found, int most)
{
    Pack pack;
    Error error;
    if (!loader_open(directories, "campaign", &pack, &error))
        return 0;
    int count = 0;
    for (const Level *level = pack.levels; level < pack.levels + pack.count; level++)
        for (int i = 0; level->movers && i < level->movers->creature_count && count < most; i++) {
            const Creature *const creature = &level->movers->creatures[i];
            NamedBoard *const next = &found[count];
            next->board = shapes_to_board(&creature->shape);
            snprintf(next->name, sizeof next->name, "%s",
                     creature->is_boss ? creature->name : level->title);
            if (!is_among(&next->board, found, count))
                count++;
        }
    pack_free(&pack);
    return count;
}
