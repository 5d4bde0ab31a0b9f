/* One level in memory, whatever file format it came from. No string is NULL. */
#ifndef LEVELS_LEVEL_H
#define LEVELS_LEVEL_H

#include "levels/grid.h"
#include "levels/movers.h"
#include "levels/world.h"

enum { PAR_MAX = 36000 };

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
    World world;    /* as its file names it; see pack_world() */
    int par;        /* seconds, or 0; see level_par() */
    Movers *movers; /* NULL if nothing moves */
    char *title;
    char *story;
    char *author; /* empty where it is the pack's */

    /* As it was read. Edits leave these alone, and lvl_write() finds out what they changed. */
    char *text;    /* its part of a .lvl file, with its comments */
    int line;      /* at which it began */
    char *mistake; /* its first, as "line 7: ...", or empty */
} Level;

/* A level with the default field and layout, and no places. */
Level level_new(void);
Level level_copy(const Level *level);
void level_free(Level *level);

Grid level_grid(const Level *level);
void level_set_grid(Level *level, const Grid *grid);
/* A copy of what moves in it, which may be nothing. */
Movers level_movers(const Level *level);
void level_set_movers(Level *level, const Movers *movers);

/* Leaves it no places and nothing that moves. */
void level_clear(Level *level);

/* A broken level only holds a place and its text: it is empty, and so play skips it. */
static inline bool level_is_broken(const Level *level)
{
    return *level->mistake != '\0';
}

/* Whether all is the same that an edit can change. */
bool level_equals(const Level *a, const Level *b);
bool level_has_boss(const Level *level);
/* Whether it has something to break or beat. */
bool level_is_playable(const Level *level);
/* The least box that holds all that it begins with. */
Box level_bounds(const Level *level);
/* The seconds to beat for a star: its own, or else an allowance for each hit that it takes. */
int level_par(const Level *level);

/* Adds what there is to play to a hash. Stored files hold the result, so it must never change. */
uint64_t level_hash(uint64_t hash, const Level *level);
/* By this a level is known under any title, and anywhere in any pack. */
uint64_t level_identity(const Level *level);

#endif
