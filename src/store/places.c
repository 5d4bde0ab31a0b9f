#include "store/places.h"

#include <stdlib.h>

#include "base/text.h"

/* XDG has a relative path count as none. */
static const char *absolute_path_in(const char *variable)
{
    const char *const path = getenv(variable);
    return path && *path == '/' ? path : NULL;
}

static char *xdg_place(const char *variable, const char *below_home, const char *below_ours)
{
    const char *const base = absolute_path_in(variable);
    const char *const home = absolute_path_in("HOME");
    if (base)
        return text_format("%s/brickbird%s", base, below_ours);
    return home ? text_format("%s/%s/brickbird%s", home, below_home, below_ours) : NULL;
}

static char *state_place(const char *below_ours)
{
    return xdg_place("XDG_STATE_HOME", ".local/state", below_ours);
}

Places places_of_player(void)
{
    const char *const home = absolute_path_in("HOME");
    return (Places){.home = home ? text_copy(home) : NULL,
                    .scores = state_place(""),
                    .runs = state_place("/runs"),
                    .drafts = state_place("/drafts"),
                    .settings = xdg_place("XDG_CONFIG_HOME", ".config", ""),
                    .levels = xdg_place("XDG_DATA_HOME", ".local/share", "/levels")};
}

Places places_of_kiosk(const char *directory)
{
    return (Places){.scores = text_copy(directory), .levels = text_format("%s/levels", directory)};
}

void places_free(Places *places)
{
    free(places->home);
    free(places->scores);
    free(places->runs);
    free(places->drafts);
    free(places->settings);
    free(places->levels);
}
