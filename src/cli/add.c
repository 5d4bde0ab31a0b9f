#include "cli/add.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wctype.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/replacement.h"
#include "base/text.h"
#include "cli/reports.h"
#include "cli/table.h"
#include "levels/loader.h"

enum { NAME_BYTES = 100 };

/* The file's name, as one word that no shell would take for anything else. */
static void name_after(const char *path, char name[NAME_BYTES])
{
    char *const original = catalog_name_of(path);
    *name = '\0';
    for (const char *rest = original; *rest;) {
        const wchar_t letter = text_next(&rest);
        if (iswalnum((wint_t)letter) || (*name && wcschr(L"_.", letter)))
            text_append(name, NAME_BYTES, letter);
        else if (*name && name[strlen(name) - 1] != '-')
            text_append(name, NAME_BYTES, L'-');
    }
    if (!*name)
        snprintf(name, NAME_BYTES, "pack");
    if (name[strlen(name) - 1] == '-')
        name[strlen(name) - 1] = '\0';
    free(original);
}

static bool has_text(const char *path, const char *text)
{
    Error ignored;
    char *const stored = file_read_text(path, &ignored);
    const bool is_same = stored && strcmp(stored, text) == 0;
    free(stored);
    return is_same;
}

static bool write_text(const char *path, const char *text, Error *error)
{
    Replacement replacement;
    if (!replacement_begin(&replacement, path, error))
        return false;
    fputs(text, replacement.out);
    return replacement_finish(&replacement, error);
}

/* Under the first of NAME, NAME-2 and so on that is free or has this very text already. No other
 * pack is replaced or hidden. Returns that name, for the caller to free; or NULL. */
static char *store(const PackDirectories *directories, const char *wanted, const char *text,
                   bool *was_there, Error *error)
{
    if (!directory_make(directories->levels, error))
        return NULL;
    const int lock = directory_lock(directories->levels);
    Catalog catalog = catalog_scan(directories);
    char *name = NULL;
    char *path = NULL;
    bool is_free = false;
    for (int number = 1; !is_free && !*was_there; number++) {
        free(name);
        free(path);
        name = text_format(number == 1 ? "%s" : "%s-%d", wanted, number);
        path = text_format("%s/%s.lvl", directories->levels, name);
        is_free = catalog_find(&catalog, name) < 0 && !file_exists(path);
        *was_there = !catalog_is_bundled(name) && has_text(path, text);
    }
    const bool is_stored = *was_there || write_text(path, text, error);
    catalog_free(&catalog);
    directory_unlock(lock);
    free(path);
    if (is_stored)
        return name;
    free(name);
    return NULL;
}

/* It prints a pack's mistakes itself, and sets no error for them. */
static bool check(const App *app, const char *file, int *level_count, Error *error)
{
    struct stat status;
    if (stat(file, &status) == 0 && !S_ISREG(status.st_mode))
        return FAIL(error, "%s is not a file; save the pack as one first", file);
    /* With a slash it cannot be taken for the name of a pack that is there already. */
    char *const path = text_format(strchr(file, '/') ? "%s" : "./%s", file);
    Pack pack;
    Findings findings = loader_check(&app->directories.packs, path, EVERY_LEVEL, &pack);
    const bool is_sound = report_findings(app, &findings);
    *level_count = pack.count;
    findings_free(&findings);
    pack_free(&pack);
    free(path);
    return is_sound;
}

static bool add_pack(const App *app, const char *file, Error *error)
{
    const PackDirectories *const directories = &app->directories.packs;
    int count = 0;
    if (!directories->levels)
        return FAIL(error, "there is no home directory to keep packs in");
    char *const text = check(app, file, &count, error) ? file_read_text(file, error) : NULL;
    if (!text)
        return false;

    char wanted[NAME_BYTES];
    name_after(file, wanted);
    bool was_there = false;
    char *const name = store(directories, wanted, text, &was_there, error);
    if (name && !was_there && strcmp(name, wanted) != 0)
        printf("A different pack is called %s, and is left as it was.\n", wanted);
    if (name)
        printf("%s %d level%s. To play: brickbird breakout %s\n",
               was_there ? "You already have it:" : "Added", count, count == 1 ? "" : "s", name);
    const bool is_added = name != NULL;
    free(name);
    free(text);
    return is_added;
}

int add_packs(const App *app, const Arguments *arguments)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        Error error = {""};
        if (!add_pack(app, arguments->operands[i], &error)) {
            if (*error.message)
                table_complain(error.message, app->speaks_utf8);
            status = EXIT_BAD_DATA;
        }
    }
    return status;
}
