#include "levels/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

Level level_new(void)
{
    return level_copy(&(Level){GRID_DEFAULT, "", "", ""});
}

static Grid resized_copy(const Grid *grid, int columns, int rows)
{
    Grid copy = {grid->field, grid->layout, columns, rows, NULL};
    copy.bricks = memory_zeroed((size_t)grid_places(&copy), sizeof(Brick));
    grid_copy_bricks(&copy, grid);
    return copy;
}

Level level_copy(const Level *level)
{
    return (Level){resized_copy(&level->grid, level->grid.columns, level->grid.rows),
                   text_copy(level->title), text_copy(level->author), text_copy(level->comments)};
}

void level_resize(Level *level, int columns, int rows)
{
    const Grid resized = resized_copy(&level->grid, columns, rows);
    free(level->grid.bricks);
    level->grid = resized;
}

void level_trim_rows(Level *level)
{
    Grid *const grid = &level->grid;
    int used = grid_places(grid);
    while (used > 0 && brick_is_vacant(grid->bricks[used - 1]))
        used--;
    grid->rows = used > 0 ? (used - 1) / grid->columns + 1 : 0;
}

void level_free(Level *level)
{
    free(level->grid.bricks);
    free(level->title);
    free(level->author);
    free(level->comments);
    *level = (Level){0};
}

Pack pack_new(void)
{
    return pack_copy(&(Pack){"", "", "", "", "", "", NULL, 0});
}

Pack pack_copy(const Pack *pack)
{
    Pack copy = {.name = text_copy(pack->name),
                 .source = text_copy(pack->source),
                 .path = text_copy(pack->path),
                 .title = text_copy(pack->title),
                 .author = text_copy(pack->author),
                 .comments = text_copy(pack->comments)};
    for (int i = 0; i < pack->count; i++)
        pack_insert(&copy, i, level_copy(&pack->levels[i]));
    return copy;
}

Level *pack_insert(Pack *pack, int index, Level level)
{
    pack->levels = memory_grown(pack->levels, pack->count, sizeof level);
    Level *const slot = &pack->levels[index];
    memmove(slot + 1, slot, (size_t)(pack->count++ - index) * sizeof level);
    *slot = level;
    return slot;
}

Level pack_remove(Pack *pack, int index)
{
    Level *const slot = &pack->levels[index];
    const Level level = *slot;
    memmove(slot, slot + 1, (size_t)(--pack->count - index) * sizeof level);
    return level;
}

int pack_next_playable(const Pack *pack, int index)
{
    while (index < pack->count && grid_count_breakable(&pack->levels[index].grid) == 0)
        index++;
    return index;
}

void pack_free(Pack *pack)
{
    for (int i = 0; i < pack->count; i++)
        level_free(&pack->levels[i]);
    free(pack->levels);
    free(pack->name);
    free(pack->source);
    free(pack->path);
    free(pack->title);
    free(pack->author);
    free(pack->comments);
    *pack = (Pack){0};
}
