/* Finding packs by name. */
#ifndef LEVELS_CATALOG_H
#define LEVELS_CATALOG_H

#include <stdbool.h>
#include <stdint.h>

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

/* The index of the first entry with just that name, or -1. */
int catalog_find(const Catalog *catalog, const char *name);
/* What to pass to loader_open() for an entry: its name, unless an earlier entry has that too. */
const char *catalog_source(const Catalog *catalog, int index);

/* Lists no more than it must to find a name. Returns its index, or -1. The caller frees the list.
 */
int catalog_look_up(const PackDirectories *directories, const char *source, Catalog *catalog);
/* Whether a name or path leads to anything. */
bool catalog_has(const PackDirectories *directories, const char *source);
/* The source that a stored score or run means. That is its own, unless it was played on a bundled
 * pack that has since been given another name. Version 1 files have NO_IDENTITY. */
const char *catalog_present_source(const char *source, uint64_t identity);
/* Whether a file's name ends in .lvl, in any letter case. */
bool catalog_has_extension(const char *name);
bool catalog_is_bundled(const char *name);

/* A pack's name: its file's, without directory or .lvl. The caller frees it. */
char *catalog_name_of(const char *path);

#endif
