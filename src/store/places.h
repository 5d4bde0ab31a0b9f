/* The directories that hold a player's files. Each is NULL where there is none to be had. */
#ifndef STORE_PLACES_H
#define STORE_PLACES_H

typedef struct {
    char *home;
    char *scores, *runs, *drafts;
    char *settings;
    char *levels;
} Places;

/* By the XDG base directory rules. */
Places places_of_player(void);
/* Visitors share the host's scores and packs, and have nowhere to leave anything else. */
Places places_of_kiosk(const char *directory);
void places_free(Places *places);

#endif
