#include "levels/loader.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"
#include "levels/bundled.h"
#include "levels/lbreakout.h"
#include "levels/lvl.h"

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

bool loader_open_entry(const Catalog *catalog, int index, Pack *pack, Error *error)
{
    Findings findings;
    load_entry(catalog, index, pack, &findings);
    return keep_if_good(pack, &findings, error);
}

static bool load_source(const PackDirectories *directories, const char *source, Pack *pack,
                        Findings *findings)
{
    Catalog catalog;
    const int index = catalog_look_up(directories, source, &catalog);
    const bool read = index >= 0 ? load_entry(&catalog, index, pack, findings)
                                 : load_file(source, pack, findings);
    catalog_free(&catalog);
    return read;
}

bool loader_open(const PackDirectories *directories, const char *source, Pack *pack, Error *error)
{
    Findings findings;
    load_source(directories, source, pack, &findings);
    return keep_if_good(pack, &findings, error);
}

bool loader_open_to_edit(const PackDirectories *directories, const char *source, Pack *pack,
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

Findings loader_check(const PackDirectories *directories, const char *source, int level, Pack *pack)
{
    Findings findings;
    load_source(directories, source, pack, &findings);
    for (int i = 0; i < pack->count; i++)
        if (level == EVERY_LEVEL || level == i)
            findings_check_reach(&findings, pack, i);
    return findings;
}

uint64_t loader_identity(const PackDirectories *directories, const char *source)
{
    Pack pack;
    Error ignored;
    /* A stored path may have been a pipe's, and reading that could wait for ever. */
    struct stat status;
    const bool is_stream =
        strchr(source, '/') && stat(source, &status) == 0 && !S_ISREG(status.st_mode);
    if (is_stream || !loader_open(directories, source, &pack, &ignored))
        return NO_IDENTITY;
    const uint64_t identity = pack_count_broken(&pack) > 0 ? NO_IDENTITY : pack_identity(&pack);
    pack_free(&pack);
    return identity;
}
