/* Whole files, read with a limit and written so that a crash leaves the old one or the new. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdio.h>

#include "base/error.h"

enum { FILE_MEGABYTES_MAX = 16, FILE_BYTES_MAX = FILE_MEGABYTES_MAX << 20 };

bool file_exists(const char *path);

/* The text of a file or pipe, for the caller to free; or NULL. */
char *file_read_text(const char *path, Error *error);

/* Puts what `print` prints in the file's place, through a temporary file, fsync and rename. */
typedef void FilePrinter(FILE *out, const void *subject);
bool file_replace(const char *path, FilePrinter *print, const void *subject, Error *error);

/* If root has just made the file that is open as `fd`, gives it to the owner of `model`, who would
 * otherwise be locked out of it. */
void file_give_to_owner_of(int fd, const char *model);

/* Whether files could be made in a directory, which need not exist yet. */
bool file_can_write_in(const char *directory);
/* Makes a directory and any parents that are missing. */
bool file_make_directory(const char *path, Error *error);

/* The sorted names in a directory, without hidden ones. Free each, and the array. */
char **file_list(const char *directory, int *count);

#endif
