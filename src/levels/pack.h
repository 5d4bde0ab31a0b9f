/* Levels and packs of them in memory, whatever file format they came from. No string is NULL. */
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include "levels/grid.h"

enum { PACK_LEVELS_MAX = 10000 };

typedef struct {
    Grid grid;
    char *title;
    char *author;   /* empty where it is the pack's */
    char *comments; /* whole lines, each with its ';' and its line end */
} Level;

typedef struct Pack {
    char *name;   /* as `brickbird packs` lists it */
    char *source; /* the name or absolute path that opens it again */
    char *path;   /* the .lvl file that it came from; empty if it is bundled or LBreakout's */
    char *title, *author, *comments;
    Level *levels;
    int count;
} Pack;

/* A level on the default grid, with no places. */
Level level_new(void);
Level level_copy(const Level *level);
void level_resize(Level *level, int columns, int rows);
/* Drops the rows at the bottom that hold nothing. */
void level_trim_rows(Level *level);
void level_free(Level *level);

Pack pack_new(void);
Pack pack_copy(const Pack *pack);
/* The pack takes the level over. */
Level *pack_insert(Pack *pack, int index, Level level);
/* The caller takes the level over. */
Level pack_remove(Pack *pack, int index);
/* The first level from `index` on that has something to break, or pack->count. */
int pack_next_playable(const Pack *pack, int index);
void pack_free(Pack *pack);

#endif
