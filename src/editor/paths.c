#include "editor/paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

static bool is_bare(const char *name)
{
    char *const bare = catalog_name_of(name);
    const bool is_same = strcmp(bare, name) == 0;
    free(bare);
    return is_same && !file_exists(name);
}

static char *absolute(const PackDirectories *directories, const char *name)
{
    if (is_bare(name) && directories->levels)
        return text_format("%s/%s.lvl", directories->levels, name);
    char *const existing = realpath(name, NULL);
    if (existing || *name == '/')
        return existing ? existing : text_copy(name);
    char *const here = realpath(".", NULL);
    char *const path =
        text_format("%s/%s%s", here ? here : ".", strncmp(name, "./", 2) == 0 ? name + 2 : name,
                    is_bare(name) ? ".lvl" : "");
    free(here);
    return path;
}

char *paths_with_home(const PackDirectories *directories, const char *name)
{
    return strncmp(name, "~/", 2) == 0 && directories->home
               ? text_format("%s%s", directories->home, name + 1)
               : text_copy(name);
}

static bool is_clear(const char *name, Error *error)
{
    if (*name == '~' && !file_exists(name))
        return FAIL(error, "%s: only ~/ can stand for a home directory; write the path out", name);
    if (name[strlen(name) - 1] == '/')
        return FAIL(error, "%s is a directory; add a name for the file", name);
    return !is_bare(name) || !catalog_is_bundled(name) ||
           FAIL(error, "the bundled pack %s would hide one of that name; choose another", name);
}

char *paths_for_name(const PackDirectories *directories, const char *name, Error *error)
{
    char *const expanded = paths_with_home(directories, name);
    char *const path = is_clear(expanded, error) ? absolute(directories, expanded) : NULL;
    free(expanded);
    return path;
}

char *paths_for_copy(const PackDirectories *directories, const char *name)
{
    for (int number = 1;; number++) {
        char *const copy = text_format(number == 1 ? "%s-copy" : "%s-copy-%d", name, number);
        char *const path = absolute(directories, copy);
        free(copy);
        if (!file_exists(path))
            return path;
        free(path);
    }
}
