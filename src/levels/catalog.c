#include "levels/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "levels/bundled.h"
#include "levels/pack.h"

static const char EXTENSION[] = ".lvl";

bool catalog_has_extension(const char *name)
{
    const char *const dot = strrchr(name, '.');
    return dot && strcasecmp(dot, EXTENSION) == 0;
}

char *catalog_name_of(const char *path)
{
    const char *const slash = strrchr(path, '/');
    char *const name = text_copy(slash ? slash + 1 : path);
    if (catalog_has_extension(name))
        name[strlen(name) - strlen(EXTENSION)] = '\0';
    return name;
}

typedef int Comparison(const char *, const char *);

static int find(const Catalog *catalog, int from, const char *name, Comparison *compare)
{
    for (int i = from; i < catalog->count; i++)
        if (compare(catalog->entries[i].name, name) == 0)
            return i;
    return -1;
}

int catalog_find(const Catalog *catalog, const char *name)
{
    return find(catalog, 0, name, strcmp);
}

static void add(Catalog *catalog, CatalogEntry entry)
{
    catalog->entries = memory_grown(catalog->entries, catalog->count, sizeof entry);
    catalog->entries[catalog->count++] = entry;
}

/* Skips names that entries from `twins_from` on already have. */
static void add_directory(Catalog *catalog, const char *base, const char *below, Origin origin,
                          int twins_from)
{
    if (!base)
        return;
    char *const directory = text_format("%s%s", base, below);
    Names names = directory_list(directory, "*");
    for (int i = 0; i < names.count; i++) {
        const char *const file = names.list[i];
        char *const name = catalog_name_of(file);
        const bool is_pack = origin == ORIGIN_LBREAKOUT || catalog_has_extension(file);
        /* `make install` leaves the bundled packs' files there, for authors to read. */
        const bool is_copy = origin == ORIGIN_INSTALLED && catalog_is_bundled(name);
        if (is_pack && !is_copy && find(catalog, twins_from, name, strcmp) < 0)
            add(catalog, (CatalogEntry){.name = text_copy(name),
                                        .path = text_format("%s/%s", directory, file),
                                        .origin = origin});
        free(name);
    }
    directory_free_names(&names);
    free(directory);
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const CatalogEntry *)a)->name, ((const CatalogEntry *)b)->name);
}

/* Below each of the system's data directories. A name that an earlier one has is skipped. */
static void add_from_system(Catalog *catalog, const char *const *below, Origin origin)
{
    const char *const chosen = getenv("XDG_DATA_DIRS");
    char *const bases = text_copy(chosen && *chosen ? chosen : "/usr/local/share:/usr/share");
    const int first = catalog->count;
    char *rest = bases;
    for (const char *base; (base = strsep(&rest, ":"));)
        for (int i = 0; *base == '/' && below[i]; i++)
            add_directory(catalog, base, below[i], origin, first);
    free(bases);
    if (catalog->count > first)
        qsort(catalog->entries + first, (size_t)(catalog->count - first), sizeof(CatalogEntry),
              by_name);
}

static Catalog list_bundled(void)
{
    Catalog catalog = {0};
    for (const BundledPack *pack = BUNDLED_PACKS; pack->name; pack++)
        add(&catalog, (CatalogEntry){.name = text_copy(pack->name), .origin = ORIGIN_BUNDLED});
    return catalog;
}

static void add_files(Catalog *catalog, const PackDirectories *directories)
{
    const int no_twins = INT32_MAX;
    add_directory(catalog, directories->levels, "", ORIGIN_OWN, no_twins);
    add_directory(catalog, directories->home, "/.lbreakouthd/levels", ORIGIN_LBREAKOUT, no_twins);
    add_directory(catalog, directories->home, "/.lgames/lbreakout2-levels", ORIGIN_LBREAKOUT,
                  no_twins);
    /* The two games ship mostly the same sets. */
    add_from_system(catalog,
                    (const char *[]){"/games/lbreakouthd/levels", "/lbreakouthd/levels",
                                     "/games/lbreakout2/levels", "/lbreakout2/levels", NULL},
                    ORIGIN_LBREAKOUT);
    add_from_system(catalog, (const char *[]){"/brickbird/levels", NULL}, ORIGIN_INSTALLED);
}

Catalog catalog_scan(const PackDirectories *directories)
{
    Catalog catalog = list_bundled();
    add_files(&catalog, directories);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++) {
        free(catalog->entries[i].name);
        free(catalog->entries[i].path);
    }
    free(catalog->entries);
    *catalog = (Catalog){0};
}

const char *catalog_source(const Catalog *catalog, int index)
{
    const CatalogEntry *const entry = &catalog->entries[index];
    return catalog_find(catalog, entry->name) == index ? entry->name : entry->path;
}

int catalog_look_up(const PackDirectories *directories, const char *source, Catalog *catalog)
{
    *catalog = list_bundled();
    if (!strchr(source, '/') && catalog_find(catalog, source) < 0)
        add_files(catalog, directories);
    const int index = catalog_find(catalog, source);
    return index >= 0 || file_exists(source) ? index : find(catalog, 0, source, strcasecmp);
}

bool catalog_has(const PackDirectories *directories, const char *source)
{
    Catalog catalog;
    const bool listed = catalog_look_up(directories, source, &catalog) >= 0;
    catalog_free(&catalog);
    return listed || file_exists(source);
}

const char *catalog_present_source(const char *source, uint64_t identity)
{
    static const uint64_t FIRST_CAMPAIGN = UINT64_C(0xfd86bdf8623fdca6);
    const bool is_first_campaign =
        strcmp(source, "campaign") == 0 && (identity == FIRST_CAMPAIGN || identity == NO_IDENTITY);
    return is_first_campaign ? "campaign-1" : source;
}

bool catalog_is_bundled(const char *name)
{
    Catalog catalog = list_bundled();
    const bool found = catalog_find(&catalog, name) >= 0;
    catalog_free(&catalog);
    return found;
}
