/* Where a name that an author types leads. These return paths for the caller to free. */
#ifndef EDITOR_PATHS_H
#define EDITOR_PATHS_H

#include "base/error.h"
#include "levels/catalog.h"

/* A bare name goes among the player's packs, where the picker finds it. Anything that looks like a
 * file is one. NULL where the author cannot have meant what it would come to. */
char *paths_for_name(const PackDirectories *directories, const char *name, Error *error);
/* A free name like that of a pack which cannot be saved in place. */
char *paths_for_copy(const PackDirectories *directories, const char *name);
/* A leading ~/ becomes the home directory, as in a shell. */
char *paths_with_home(const PackDirectories *directories, const char *name);

#endif
