/* The directories that hold a player's files. Each is NULL where there is none to be had. */
#ifndef STORE_DIRECTORIES_H
#define STORE_DIRECTORIES_H

#include "levels/catalog.h"

#define RUNS_FOLDER "runs"

typedef struct {
    char *scores, *runs, *drafts;
    char *player; /* progress, daily attempts and the duel record */
    char *settings;
    char *regulars; /* a kiosk's store of them */
    PackDirectories packs;
} Directories;

/* By the XDG base directory rules. */
Directories directories_of_player(void);
/* Visitors share the host's scores and packs, and have nowhere to leave anything else. */
Directories directories_of_kiosk(const char *directory);
/* Puts a visitor's own files in a regular's folder; or, with NULL, nowhere. */
void directories_use_folder(Directories *directories, const char *folder);
/* For what lasts only while the program runs; or NULL. The caller frees it. */
char *directories_for_live_files(void);

void directories_free(Directories *directories);

#endif
