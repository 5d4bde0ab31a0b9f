/* Drafts: what the editor has not saved yet, kept in case it is cut off. */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "base/error.h"
#include "levels/pack.h"
#include "store/claim.h"

typedef struct {
    char *name;           /* of its file */
    char *target;         /* the absolute path that the editor would have saved to */
    uint64_t target_hash; /* file_hash() of that, as the editor last saw it */
    Pack pack;
} Draft;

bool drafts_save(const char *directory, const Draft *draft, Error *error);
/* Claims the newest draft that no editor has open: for `target`, or for any file if that is NULL.
 * draft->name stays NULL if there is none. False if some file could not be read. */
bool drafts_find(const char *directory, const char *target, Draft *draft, Claim *claim,
                 Error *error);
void drafts_free(Draft *draft);

#endif
