#include "store/directories.h"

#include <stdlib.h>

#include "base/text.h"

/* XDG has a relative path count as none. */
static const char *absolute_path_in(const char *variable)
{
    const char *const path = getenv(variable);
    return path && *path == '/' ? path : NULL;
}

static char *xdg_directory(const char *variable, const char *below_home, const char *below_ours)
{
    const char *const base = absolute_path_in(variable);
    const char *const home = absolute_path_in("HOME");
    if (base)
        return text_format("%s/brickbird%s", base, below_ours);
    return home ? text_format("%s/%s/brickbird%s", home, below_home, below_ours) : NULL;
}

static char *state_directory(const char *below_ours)
{
    return xdg_directory("XDG_STATE_HOME", ".local/state", below_ours);
}

Directories directories_of_player(void)
{
    const char *const home = absolute_path_in("HOME");
    return (Directories){.packs.home = home ? text_copy(home) : NULL,
                         .scores = state_directory(""),
                         .player = state_directory(""),
                         .runs = state_directory("/" RUNS_FOLDER),
                         .drafts = state_directory("/drafts"),
                         .settings = xdg_directory("XDG_CONFIG_HOME", ".config", ""),
                         .packs.levels = xdg_directory("XDG_DATA_HOME", ".local/share", "/levels")};
}

Directories directories_of_kiosk(const char *directory)
{
    return (Directories){.scores = text_copy(directory),
                         .regulars = text_format("%s/regulars", directory),
                         .packs.levels = text_format("%s/levels", directory)};
}

void directories_use_folder(Directories *directories, const char *folder)
{
    free(directories->player);
    free(directories->settings);
    free(directories->runs);
    directories->player = folder ? text_copy(folder) : NULL;
    directories->settings = folder ? text_copy(folder) : NULL;
    directories->runs = folder ? text_format("%s/" RUNS_FOLDER, folder) : NULL;
}

char *directories_for_live_files(void)
{
    const char *const runtime = absolute_path_in("XDG_RUNTIME_DIR");
    return runtime ? text_format("%s/brickbird", runtime) : state_directory("");
}

void directories_free(Directories *directories)
{
    free(directories->packs.home);
    free(directories->scores);
    free(directories->runs);
    free(directories->drafts);
    free(directories->player);
    free(directories->regulars);
    free(directories->settings);
    free(directories->packs.levels);
}
