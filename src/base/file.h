/* Reading whole files, up to a limit. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdint.h>

#include "base/error.h"

enum { FILE_MEGABYTES_MAX = 16, FILE_BYTES_MAX = FILE_MEGABYTES_MAX << 20 };

bool file_exists(const char *path);
/* The text of a file or pipe, for the caller to free; or NULL. */
char *file_read_text(const char *path, Error *error);
/* A hash of a file's bytes, to tell whether it has changed; 0 if there is no file, or it is empty.
 */
uint64_t file_hash(const char *path);
uint64_t file_hash_of_text(const char *text);

#endif
