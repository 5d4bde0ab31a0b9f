#include "levels/level.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

Level level_new(void)
{
    return level_copy(&(Level){.field = FIELD_DEFAULT,
                               .layout = LAYOUT_DEFAULT,
                               .title = "",
                               .author = "",
                               .comments = ""});
}

Level level_copy(const Level *level)
{
    Level copy = *level;
    copy.bricks = memory_copy(level->bricks, (size_t)level->brick_count * sizeof(PlacedBrick));
    copy.title = text_copy(level->title);
    copy.author = text_copy(level->author);
    copy.comments = text_copy(level->comments);
    return copy;
}

void level_free(Level *level)
{
    free(level->bricks);
    free(level->title);
    free(level->author);
    free(level->comments);
    *level = (Level){0};
}

Grid level_grid(const Level *level)
{
    Grid grid = {.field = level->field,
                 .layout = level->layout,
                 .columns = level->columns,
                 .rows = level->rows};
    for (int i = 0; i < level->brick_count; i++) {
        const PlacedBrick *const placed = &level->bricks[i];
        grid.bricks[grid_place(&grid, placed->column, placed->row)] = placed->brick;
    }
    return grid;
}

void level_set_grid(Level *level, const Grid *grid)
{
    PlacedBrick found[GRID_PLACES_MAX];
    int count = 0;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            if (!brick_is_vacant(grid_at(grid, column, row)))
                found[count++] = (PlacedBrick){.column = (uint8_t)column,
                                               .row = (uint8_t)row,
                                               .brick = grid_at(grid, column, row)};

    free(level->bricks);
    level->bricks = memory_copy(found, (size_t)count * sizeof(PlacedBrick));
    level->brick_count = count;
    level->field = grid->field;
    level->layout = grid->layout;
    level->columns = grid->columns;
    level->rows = grid->rows;
}

bool level_is_playable(const Level *level)
{
    for (int i = 0; i < level->brick_count; i++)
        if (brick_is_breakable(level->bricks[i].brick))
            return true;
    return false;
}
