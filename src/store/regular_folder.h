/* The folder of one of a kiosk's regulars. It has their key, and the files of a player's own
 * account. It is named after a hash of the key, but only the whole key opens it. */
#ifndef STORE_REGULAR_FOLDER_H
#define STORE_REGULAR_FOLDER_H

#include <time.h>

#include "base/directory.h"

/* The caller frees it. */
char *regular_folder_path(const char *store, const char *key);
Names regular_folder_list(const char *store);

/* Marks the folder as in use until the descriptor that it returns is closed, which the end of the
 * process does too. Any number can do so at once. -1 on failure. */
int regular_folder_enter(const char *folder, Error *error);
/* Whether it is in use by any other than `presence`, which may be -1. */
bool regular_folder_is_in_use(const char *folder, int presence);
/* Whether the folder is this key's. One with no key and nothing saved becomes so. */
bool regular_folder_open(const char *folder, const char *key, Error *error);

/* Whether nothing has been saved in it. */
bool regular_folder_is_blank(const char *folder);
/* When the key was first seen, and when last. */
void regular_folder_read_times(const char *folder, time_t *first, time_t *last);
/* All of it or nothing, and frees the name. The store must be locked. */
bool regular_folder_erase(const char *store, const char *folder, Error *error);

#endif
