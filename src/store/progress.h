/* What a player has earned in each level. A level is known by its contents, so its stars follow it
 * into any place in any pack. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "levels/pack.h"

/* {0} for a level that has not been cleared. */
typedef struct {
    unsigned stars; /* STAR_ bits */
    int64_t score;
} Result;

/* A note of what a pack's levels came to when it was last open, so that listing reads no pack. */
typedef enum { PACK_UNPLAYED, PACK_PLAYED, PACK_FINISHED } PackMark;

typedef struct {
    bool is_pack;
    uint64_t key;    /* level_identity(), or a hash of a pack's source */
    Result best;     /* of a level */
    PackMark mark;   /* of a pack */
    bool is_changed; /* by this process */
} ProgressEntry;

/* Start from {0}. */
typedef struct {
    ProgressEntry *entries; /* in the order of progress_compare() */
    int count;
} Progress;

Result progress_of_level(const Progress *progress, const Level *level);
PackMark progress_of_source(const Progress *progress, const char *source);
/* The same, worked out from the levels. */
PackMark progress_of_pack(const Progress *progress, const Pack *pack);

/* These return whether anything changed. A level keeps every star, and its best score. */
bool progress_add_result(Progress *progress, const Level *level, Result result);
bool progress_mark_pack(Progress *progress, const Pack *pack);
void progress_free(Progress *progress);

/* For the file. Entries compare by what they are about. */
int progress_compare(const void *first, const void *second);
ProgressEntry *progress_find(const Progress *progress, const ProgressEntry *like);
/* Adds what another entry about the same thing knows. A mark that this process set stands. */
void progress_merge_entry(ProgressEntry *entry, const ProgressEntry *other);

#endif
