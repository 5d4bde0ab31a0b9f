#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"

enum { CHUNK_BYTES = 1 << 14 };

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool copy_text(FILE *in, FILE *out, const char *path, Error *error)
{
    char chunk[CHUNK_BYTES];
    size_t total = 0;
    for (size_t count; (count = fread(chunk, 1, sizeof chunk, in)) > 0;) {
        if (memchr(chunk, '\0', count))
            return FAIL(error, "%s: this is binary or UTF-16, not text; save it as UTF-8", path);
        total += count;
        if (total > FILE_BYTES_MAX)
            return FAIL(error, "%s: larger than the limit of %d MB", path, FILE_MEGABYTES_MAX);
        fwrite(chunk, 1, count, out);
    }
    return !ferror(in) || FAIL(error, "%s: %s", path, strerror(errno));
}

char *file_read_text(const char *path, Error *error)
{
    FILE *const in = fopen(path, "re");
    if (!in) {
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    const bool read = copy_text(in, out, path, error);
    fclose(in);
    fclose(out);
    if (read)
        return memory_checked(text);
    free(text);
    return NULL;
}

uint64_t file_hash_of_text(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

uint64_t file_hash(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0)
        return 0;
    Error ignored;
    char *const text = file_read_text(path, &ignored);
    const uint64_t hash = file_hash_of_text(text ? text : "");
    free(text);
    return hash;
}
