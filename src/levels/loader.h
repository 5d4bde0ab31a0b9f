/* Loading a pack in either format, by its name or its path. */
#ifndef LEVELS_LOADER_H
#define LEVELS_LOADER_H

#include "base/error.h"
#include "levels/catalog.h"
#include "levels/findings.h"

/* The pack may have mistakes, which pack_is_whole() tells, but it has a
 * level without any. On failure there is nothing to free. */
bool loader_open(const PackDirectories *directories, const char *source, Pack *pack, Error *error);
bool loader_open_entry(const Catalog *catalog, int index, Pack *pack, Error *error);
/* The same, but every level may be broken. A file with no level is given an empty one. */
bool loader_open_to_edit(const PackDirectories *directories, const char *source, Pack *pack,
                         Error *error);

enum { EVERY_LEVEL = -1 };
/* A pack's mistakes and warnings. Only `level` is searched for unreachable bricks. The caller frees
 * both them and the pack, which is all zeros if it could not be opened at all. */
Findings loader_check(const PackDirectories *directories, const char *source, int level,
                      Pack *pack);

/* pack_identity() of what a name or path leads to now. NO_IDENTITY if that is nothing, or has a
 * broken level: old scores must not be filed under what is left of their pack. */
uint64_t loader_identity(const PackDirectories *directories, const char *source);

#endif
