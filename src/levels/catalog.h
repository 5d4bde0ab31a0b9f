/* Finding packs by name, and loading them in either format. */
#ifndef LEVELS_CATALOG_H
#define LEVELS_CATALOG_H

#include "base/error.h"
#include "levels/findings.h"

typedef enum { ORIGIN_BUNDLED, ORIGIN_OWN, ORIGIN_LBREAKOUT, ORIGIN_INSTALLED } Origin;

typedef struct {
    char *name;
    char *path; /* NULL for a bundled pack */
    Origin origin;
} CatalogEntry;

typedef struct {
    CatalogEntry *entries;
    int count;
} Catalog;

/* Where the player's own packs are. Either may be NULL. */
typedef struct {
    char *levels;
    char *home;
} PackDirectories;

/* Lists names only, so it is quick however many packs there are. */
Catalog catalog_scan(const PackDirectories *directories);
void catalog_free(Catalog *catalog);

/* What to pass to catalog_open() for an entry: its name, unless an earlier entry has that too. */
const char *catalog_source(const Catalog *catalog, int index);

/* Whether a name or path leads to anything. */
bool catalog_has(const PackDirectories *directories, const char *source);
/* Loads a pack by name or path. It may have mistakes, which pack_is_whole() tells, but it has a
 * level without any. On failure there is nothing to free. */
bool catalog_open(const PackDirectories *directories, const char *source, Pack *pack, Error *error);
bool catalog_load(const Catalog *catalog, int index, Pack *pack, Error *error);
/* The same, but every level may be broken. A file with no level is given an empty one. */
bool catalog_open_to_edit(const PackDirectories *directories, const char *source, Pack *pack,
                          Error *error);

enum { EVERY_LEVEL = -1 };
/* A pack's mistakes and warnings. Only `level` is searched for unreachable bricks. The caller frees
 * both them and the pack, which is all zeros if it could not be opened at all. */
Findings catalog_check(const PackDirectories *directories, const char *source, int level,
                       Pack *pack);

/* pack_identity() of what a name or path leads to now. NO_IDENTITY if that is nothing, or has a
 * broken level: old scores must not be filed under what is left of their pack. */
uint64_t catalog_identity(const PackDirectories *directories, const char *source);
/* The source that a stored score or run means. That is its own, unless it was played on a bundled
 * pack that has since been given another name. Version 1 files have NO_IDENTITY. */
const char *catalog_present_source(const char *source, uint64_t identity);
/* Whether a file's name ends in .lvl, in any letter case. */
bool catalog_has_extension(const char *name);
bool catalog_is_bundled(const char *name);

/* A pack's name: its file's, without directory or .lvl. The caller frees it. */
char *catalog_name_of(const char *path);

#endif
