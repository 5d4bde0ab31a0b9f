/* The directories that hold a player's files. Each is NULL where there is none to be had. */
#ifndef STORE_DIRECTORIES_H
#define STORE_DIRECTORIES_H

#include "levels/catalog.h"

typedef struct {
    char *scores, *runs, *drafts;
    char *settings;
    PackDirectories packs;
} Directories;

/* By the XDG base directory rules. */
Directories directories_of_player(void);
/* Visitors share the host's scores and packs, and have nowhere to leave anything else. */
Directories directories_of_kiosk(const char *directory);
void directories_free(Directories *directories);

#endif
