/* Writes a file so that a crash at any moment leaves the old one or the new: into a temporary file,
 * which is synced and then renamed. */
#ifndef BASE_REPLACEMENT_H
#define BASE_REPLACEMENT_H

#include <stdio.h>

#include "base/error.h"

typedef struct {
    FILE *out;
    char *path;   /* as it was given, for messages */
    char *target; /* with links followed */
    char *directory, *temporary;
} Replacement;

/* Makes any directories that are missing. On success, print to `out` and then finish or abandon. */
bool replacement_begin(Replacement *replacement, const char *path, Error *error);
bool replacement_finish(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);

/* Deletes the temporary files of processes that have died. */
void replacement_clear_leftovers(const char *directory);

#endif
