#include "levels/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "levels/bundled.h"
#include "levels/lbreakout.h"
#include "levels/lvl.h"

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
        if (is_pack && find(catalog, twins_from, name, strcmp) < 0)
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
    return find(catalog, 0, entry->name, strcmp) == index ? entry->name : entry->path;
}

/* Takes the text over. Without one, `cause` says why. */
static bool parse(char *text, const Error *cause, const char *source, Pack *pack,
                  Findings *findings)
{
    *pack = (Pack){0};
    if (!text) {
        findings_add_mistake(findings, 0, 0, cause->message);
        return false;
    }
    *pack = pack_new();
    free(pack->name);
    pack->name = catalog_name_of(findings->file);
    text_replace(&pack->source, source);
    pack->file_hash = file_hash_of_text(text);
    const bool foreign = lbreakout_recognises(text, catalog_has_extension(findings->file));
    if (!foreign)
        text_replace(&pack->path, findings->file);
    findings_check_encoding(findings, text);
    const bool read = (foreign ? lbreakout_read : lvl_read_leniently)(text, pack, findings);
    free(text);
    if (!read)
        pack_free(pack);
    return read;
}

static bool load_entry(const Catalog *catalog, int index, Pack *pack, Findings *findings)
{
    const CatalogEntry *const entry = &catalog->entries[index];
    *findings = findings_new(entry->path ? entry->path : entry->name);
    Error error;
    char *const text = entry->path ? file_read_text(entry->path, &error)
                                   : text_copy((const char *)BUNDLED_PACKS[index].text);
    const bool read = parse(text, &error, catalog_source(catalog, index), pack, findings);
    if (read && !entry->path)
        text_replace(&pack->path, "");
    return read;
}

static bool load_file(const char *path, Pack *pack, Findings *findings)
{
    *findings = findings_new(path);
    Error error;
    char *text = NULL;
    if (strchr(path, '/') || file_exists(path))
        text = file_read_text(path, &error);
    else
        error_set(&error, "%s: no such pack or file; 'brickbird packs' lists the packs", path);
    char *const absolute = realpath(path, NULL);
    const bool read = parse(text, &error, absolute ? absolute : path, pack, findings);
    free(absolute);
    return read;
}

/* Frees the findings, and a pack that has no good level. */
static bool keep_if_good(Pack *pack, Findings *findings, Error *error)
{
    const bool is_good = pack->count > pack_count_broken(pack);
    if (!is_good) {
        findings_are_harmless(findings, error);
        pack_free(pack);
    }
    findings_free(findings);
    return is_good;
}

bool catalog_load(const Catalog *catalog, int index, Pack *pack, Error *error)
{
    Findings findings;
    load_entry(catalog, index, pack, &findings);
    return keep_if_good(pack, &findings, error);
}

/* Lists no more than it must to find the name. Returns its index, or -1. */
static int look_up(const PackDirectories *directories, const char *source, Catalog *catalog)
{
    *catalog = list_bundled();
    if (!strchr(source, '/') && find(catalog, 0, source, strcmp) < 0)
        add_files(catalog, directories);
    const int index = find(catalog, 0, source, strcmp);
    return index >= 0 || file_exists(source) ? index : find(catalog, 0, source, strcasecmp);
}

bool catalog_has(const PackDirectories *directories, const char *source)
{
    Catalog catalog;
    const bool listed = look_up(directories, source, &catalog) >= 0;
    catalog_free(&catalog);
    return listed || file_exists(source);
}

static bool load_source(const PackDirectories *directories, const char *source, Pack *pack,
                        Findings *findings)
{
    Catalog catalog;
    const int index = look_up(directories, source, &catalog);
    const bool read = index >= 0 ? load_entry(&catalog, index, pack, findings)
                                 : load_file(source, pack, findings);
    catalog_free(&catalog);
    return read;
}

bool catalog_open(const PackDirectories *directories, const char *source, Pack *pack, Error *error)
{
    Findings findings;
    load_source(directories, source, pack, &findings);
    return keep_if_good(pack, &findings, error);
}

bool catalog_open_to_edit(const PackDirectories *directories, const char *source, Pack *pack,
                          Error *error)
{
    Findings findings;
    const bool read = load_source(directories, source, pack, &findings);
    if (!read)
        findings_are_harmless(&findings, error);
    else if (pack->count == 0)
        pack_insert(pack, 0, level_new());
    findings_free(&findings);
    return read;
}

Findings catalog_check(const PackDirectories *directories, const char *source, int level,
                       Pack *pack)
{
    Findings findings;
    load_source(directories, source, pack, &findings);
    for (int i = 0; i < pack->count; i++)
        if (level == EVERY_LEVEL || level == i)
            findings_check_reach(&findings, pack, i);
    return findings;
}

uint64_t catalog_identity(const PackDirectories *directories, const char *source)
{
    Pack pack;
    Error ignored;
    /* A stored path may have been a pipe's, and reading that could wait for ever. */
    struct stat status;
    const bool is_stream =
        strchr(source, '/') && stat(source, &status) == 0 && !S_ISREG(status.st_mode);
    if (is_stream || !catalog_open(directories, source, &pack, &ignored))
        return NO_IDENTITY;
    const uint64_t identity = pack_count_broken(&pack) > 0 ? NO_IDENTITY : pack_identity(&pack);
    pack_free(&pack);
    return identity;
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
    const bool found = find(&catalog, 0, name, strcmp) >= 0;
    catalog_free(&catalog);
    return found;
}
