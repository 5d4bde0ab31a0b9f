/* A pack of levels in memory, whatever file format it came from. No string is NULL. */
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include "base/error.h"
#include "levels/level.h"

enum { PACK_LEVELS_MAX = 10000, NO_IDENTITY = 0 };

typedef struct Pack {
    char *name;         /* as `brickbird packs` lists it */
    char *source;       /* the name or absolute path that opens it again */
    char *path;         /* the .lvl file that it came from; empty if it is bundled or LBreakout's */
    uint64_t file_hash; /* file_hash() of the text that was read */
    char *title, *author;
    char *text;    /* the head of its .lvl file, as it was read: all before the first level */
    char *mistake; /* the first in that, as for a level */
    char *ending;  /* what is told after the last level */
    World world;   /* for the levels that name none */
    Level *levels;
    int count;
} Pack;

Pack pack_new(void);
Pack pack_copy(const Pack *pack);
/* The pack takes the level over. */
Level *pack_insert(Pack *pack, int index, Level level);
/* The caller takes the level over. */
Level pack_remove(Pack *pack, int index);
/* The first level from `index` on that has something to break, or pack->count. */
int pack_next_playable(const Pack *pack, int index);
int pack_count_broken(const Pack *pack);
/* Whether its file had no mistake. If it had, the notice names the broken levels and the first. */
bool pack_is_whole(const Pack *pack, Error *notice);
/* Where a level is set: its own world, or else the pack's, or else one by its number. */
World pack_world(const Pack *pack, int index);
/* A hash of what there is to play, so that a pack is known under any name, path or spelling. */
uint64_t pack_identity(const Pack *pack);
void pack_free(Pack *pack);

#endif
