#include "levels/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl_movers.h"

Level level_new(void)
{
    return level_copy(&(Level){.field = FIELD_DEFAULT,
                               .layout = LAYOUT_DEFAULT,
                               .title = "",
                               .story = "",
                               .author = "",
                               .text = "",
                               .mistake = ""});
}

Level level_copy(const Level *level)
{
    Level copy = *level;
    copy.bricks = memory_copy(level->bricks, (size_t)level->brick_count * sizeof(PlacedBrick));
    copy.movers = level->movers ? memory_copy(level->movers, sizeof(Movers)) : NULL;
    copy.story = text_copy(level->story);
    copy.title = text_copy(level->title);
    copy.author = text_copy(level->author);
    copy.text = text_copy(level->text);
    copy.mistake = text_copy(level->mistake);
    return copy;
}

void level_free(Level *level)
{
    free(level->bricks);
    free(level->movers);
    free(level->story);
    free(level->title);
    free(level->author);
    free(level->text);
    free(level->mistake);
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

Movers level_movers(const Level *level)
{
    return level->movers ? *level->movers : (Movers){0};
}

void level_set_movers(Level *level, const Movers *movers)
{
    free(level->movers);
    level->movers = movers_are_any(movers) ? memory_copy(movers, sizeof *movers) : NULL;
}

void level_clear(Level *level)
{
    level_set_grid(level, &(Grid){.field = FIELD_DEFAULT, .layout = LAYOUT_DEFAULT});
    level_set_movers(level, &(Movers){0});
}

bool level_equals(const Level *a, const Level *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->world == b->world &&
           a->par == b->par && strcmp(a->title, b->title) == 0 && strcmp(a->story, b->story) == 0 &&
           strcmp(a->author, b->author) == 0 && level_identity(a) == level_identity(b);
}

bool level_has_boss(const Level *level)
{
    for (int i = 0; level->movers && i < level->movers->creature_count; i++)
        if (level->movers->creatures[i].is_boss)
            return true;
    return false;
}

bool level_is_playable(const Level *level)
{
    for (int i = 0; i < level->brick_count; i++)
        if (brick_is_breakable(level->bricks[i].brick))
            return true;
    return level_has_boss(level);
}

static Box joined(Box a, Box b)
{
    return (Box){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                 fmax(a.bottom, b.bottom)};
}

Box level_bounds(const Level *level)
{
    const Grid grid = {.layout = level->layout, .columns = level->columns};
    const Movers *const movers = level->movers;
    Box bounds = {.left = level->field.width, .top = level->field.height};
    for (const PlacedBrick *placed = level->bricks; placed < level->bricks + level->brick_count;
         placed++)
        bounds =
            joined(bounds, grid_brick_box(&grid, grid_place(&grid, placed->column, placed->row)));
    for (int i = 0; movers && i < 2 * movers->portal_count; i++)
        bounds = joined(bounds, portal_box(&movers->portals[i / 2], i % 2));
    for (int i = 0; movers && i < movers->creature_count; i++) {
        const Creature *const creature = &movers->creatures[i];
        bounds = joined(bounds, creature_box(creature, (Vec){creature->x, creature->y}));
    }
    return bounds;
}

int level_par(const Level *level)
{
    enum { SECONDS_TO_BEGIN = 20, SECONDS_PER_BOSS_HIT = 3 };
    if (level->par > 0)
        return level->par;
    int seconds = SECONDS_TO_BEGIN;
    for (int i = 0; i < level->brick_count; i++)
        if (brick_is_breakable(level->bricks[i].brick))
            seconds += level->bricks[i].brick.hits;
    for (int i = 0; level->movers && i < level->movers->creature_count; i++)
        if (level->movers->creatures[i].is_boss)
            seconds += SECONDS_PER_BOSS_HIT * level->movers->creatures[i].behaviours[0].hits;
    return min_int(seconds, PAR_MAX);
}

static uint64_t hash_movers(uint64_t hash, const Movers *movers)
{
    char *text = NULL;
    size_t length = 0;
    FILE *const out = memory_checked(open_memstream(&text, &length));
    lvl_movers_write(out, movers);
    fclose(out);
    hash = hash_bytes(hash, text, length);
    free(text);
    return hash;
}

uint64_t level_hash(uint64_t hash, const Level *level)
{
    const Field *const field = &level->field;
    const Layout *const layout = &level->layout;
    /* As text, which is the same on every processor. */
    char numbers[128];
    const int length =
        snprintf(numbers, sizeof numbers, "%d,%d,%d %d,%d,%d,%d,%d %d:", field->width,
                 field->height, field->paddle_y, layout->x, layout->y, layout->gap, layout->width,
                 layout->height, level->brick_count);
    hash = hash_bytes(hash, numbers, (size_t)length);
    hash = hash_bytes(hash, level->bricks, (size_t)level->brick_count * sizeof(PlacedBrick));
    return level->movers ? hash_movers(hash, level->movers) : hash;
}

uint64_t level_identity(const Level *level)
{
    return level_hash(HASH_START, level);
}
