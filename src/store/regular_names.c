#include "store/regular_names.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

#include "base/directory.h"
#include "base/text.h"
#include "store/settings.h"

/* A name as the file name of its link: in lower case, and then in hexadecimal. It is empty for one
 * that belongs to nobody. */
typedef struct {
    char text[NAME_MAX + 1];
} Spelling;

static Spelling spell(const char *name)
{
    char *const printable = text_made_printable(name, false);
    char lower[NAME_MAX / 2] = "";
    for (const char *next = text_trim(printable); *next;) /* some capitals have two small forms */
        text_append(lower, sizeof lower, (wchar_t)towlower(towupper((wint_t)text_next(&next))));
    free(printable);
    Spelling spelling = {0};
    if (strcmp(lower, DEFAULT_PLAYER_NAME) != 0)
        for (size_t i = 0; lower[i]; i++)
            snprintf(spelling.text + 2 * i, 3, "%02x", (unsigned char)lower[i]);
    return spelling;
}

/* The caller frees it. With no name, it is the directory of links. */
static char *link_path(const char *store, const Spelling *name)
{
    return text_format("%s/names/%s", store, name->text);
}

/* False if the settings cannot be read, so that the name is not known. */
static bool read_name(const char *folder, Spelling *name)
{
    Settings settings;
    Error reported_to_its_owner;
    const bool loaded = settings_load(folder, &settings, &reported_to_its_owner);
    *name = spell(settings.name);
    return loaded || *settings.name;
}

static bool leads_to(const char *link, const char *folder)
{
    char target[NAME_MAX + 1] = "";
    return folder && readlink(link, target, sizeof target - 1) > 0 &&
           strcmp(basename(target), basename(folder)) == 0;
}

bool regular_names_allow(const char *store, const char *folder, const char *name, Error *error)
{
    const Spelling wanted = spell(name);
    char *const link = link_path(store, &wanted);
    Spelling held;
    const bool is_taken = *wanted.text && !leads_to(link, folder) &&
                          (!read_name(link, &held) || strcmp(held.text, wanted.text) == 0);
    free(link);
    return !is_taken || FAIL(error, "Somebody else is called %s.", name);
}

static bool lock_names(const char *store, int *lock, Error *error)
{
    char *const directory = link_path(store, &(Spelling){0});
    const bool made = directory_make(directory, error);
    *lock = directory_lock(directory);
    free(directory);
    return made;
}

static bool add_link(const char *store, const char *folder, const Spelling *name, Error *error)
{
    char *const link = link_path(store, name);
    char *const target = text_format("../%s", basename(folder));
    bool added = true;
    if (*name->text && !leads_to(link, folder)) {
        unlink(link);
        added =
            symlink(target, link) == 0 || FAIL(error, "cannot save the name: %s", strerror(errno));
    }
    free(target);
    free(link);
    return added;
}

static void remove_link(const char *store, const char *folder, const Spelling *name)
{
    char *const link = link_path(store, name);
    if (leads_to(link, folder))
        unlink(link);
    free(link);
}

static bool change_name(const char *store, const char *folder, const char *name, int lock,
                        Error *error)
{
    const Spelling new = spell(name);
    Spelling old;
    read_name(folder, &old);
    if (!add_link(store, folder, &new, error))
        return false;
    fsync(lock); /* the link must be on disk before the settings are */
    const bool stored = settings_store_name(folder, *new.text ? name : "", error);
    if (strcmp(old.text, new.text) != 0)
        remove_link(store, folder, stored ? &old : &new);
    return stored;
}

bool regular_names_take(const char *store, const char *folder, const char *name, Error *error)
{
    int lock = -1;
    const bool taken = lock_names(store, &lock, error) &&
                       regular_names_allow(store, folder, name, error) &&
                       change_name(store, folder, name, lock, error);
    directory_unlock(lock);
    return taken;
}

void regular_names_release(const char *store, const char *folder, const char *moved_to)
{
    Spelling name;
    int lock = -1;
    Error ignored; /* a link that is left holds nothing */
    if (read_name(moved_to, &name) && *name.text && lock_names(store, &lock, &ignored))
        remove_link(store, folder, &name);
    directory_unlock(lock);
}
