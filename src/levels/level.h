/* One level in memory, whatever file format it came from. No string is NULL. */
#ifndef LEVELS_LEVEL_H
#define LEVELS_LEVEL_H

#include "levels/grid.h"
#include "levels/world.h"

typedef struct {
    uint8_t column, row;
    Brick brick;
} PlacedBrick;

/* It lists only the places that hold something, so a pack takes memory in proportion to its file.
 * To play or change it, take its grid. */
typedef struct {
    Field field;
    Layout layout;
    int columns, rows;
    PlacedBrick *bricks;
    int brick_count;
    World world; /* as its file names it; see pack_world() */
    char *title;
    char *author;   /* empty where it is the pack's */
    char *comments; /* whole lines, each with its ';' and its line end */
} Level;

/* A level with the default field and layout, and no places. */
Level level_new(void);
Level level_copy(const Level *level);
void level_free(Level *level);

Grid level_grid(const Level *level);
void level_set_grid(Level *level, const Grid *grid);
/* Whether it has something to break. */
bool level_is_playable(const Level *level);

#endif
