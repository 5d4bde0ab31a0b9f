/* Recovery files: what the editor had not saved when it was cut off. */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "levels/pack.h"
#include "store/record.h"

typedef struct {
    char *name;   /* of the recovery file */
    char *target; /* the absolute path that the editor would have saved to */
    Pack pack;
} Draft;

extern const RecordFormat DRAFT_FORMAT;

bool drafts_save(const char *directory, const char *target, const Pack *pack, Error *error);
/* Finds the newest draft for `target`, or for any file if that is NULL; draft->name stays NULL if
 * there is none. False if some file could not be read. */
bool drafts_find(const char *directory, const char *target, Draft *draft, Error *error);
void drafts_free(Draft *draft);

#endif
