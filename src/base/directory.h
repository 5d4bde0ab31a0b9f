/* Making, listing and locking directories. */
#ifndef BASE_DIRECTORY_H
#define BASE_DIRECTORY_H

#include "base/error.h"

typedef struct {
    char **list;
    int count;
} Names;

/* The sorted names that match a shell pattern. A directory that is missing, or NULL, has none. */
Names directory_list(const char *directory, const char *pattern);
void directory_free_names(Names *names);

bool directory_exists(const char *path);
void directory_delete(const char *directory, const char *name);

/* Makes a directory and any parents that are missing. */
bool directory_make(const char *path, Error *error);
/* Whether files could be made in a directory, which need not exist yet. */
bool directory_is_writable(const char *directory);
/* Gives what root has just made to the owner of the directory that it is in, who would otherwise be
 * locked out of it. */
void directory_give_to_owner(const char *directory, int fd);

/* Waits until no other process holds the directory. Returns what to unlock it with. Where the file
 * system has no locks it goes ahead without one, since not saving would be worse. */
int directory_lock(const char *directory);
void directory_unlock(int lock);

#endif
