/* Keeps each name in a kiosk to one regular. Letter case and spaces at the ends make no difference.
 *
 * A regular's name is the one in their settings. STORE/names has a link from each name to that
 * folder, which counts only while the settings agree. So a crash at any point, or a host who
 * deletes a folder, leaves no name held by two or by nobody. */
#ifndef STORE_REGULAR_NAMES_H
#define STORE_REGULAR_NAMES_H

#include "base/error.h"

/* Of a player who has given none. It belongs to nobody. */
#define DEFAULT_PLAYER_NAME "player"

/* `folder` is that of the regular who asks, or NULL for an anonymous visitor. */
bool regular_names_allow(const char *store, const char *folder, const char *name, Error *error);
/* Stores the name in the regular's settings, if it is allowed, and frees their old one. */
bool regular_names_take(const char *store, const char *folder, const char *name, Error *error);
/* For a folder that has been moved aside, to be erased. */
void regular_names_release(const char *store, const char *folder, const char *moved_to);

#endif
