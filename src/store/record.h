/* What all stored files share: a first line "brickbird KIND VERSION", and the rule that a file
 * which cannot be read is reported and kept, never overwritten. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "base/directory.h"
#include "base/replacement.h"

typedef struct {
    const char *kind;
    int version;          /* that is written; every one up to it is read */
    bool keeps_line_ends; /* record_read_whole() otherwise makes each one LF */
} RecordFormat;

/* Reads a line at a time, so a long file takes no more memory than a short one. */
typedef struct {
    FILE *in; /* NULL for a file that does not exist, which has no lines */
    char *path;
    int version;
    int line_number;
    char *buffer, *unread;
    size_t capacity;
} RecordReader;

/* `directory` may be NULL. On success the reader must be closed. */
bool record_open(RecordReader *reader, const RecordFormat *format, const char *directory,
                 const char *name, Error *error);
/* The next line that is not blank, trimmed, until the next call; or NULL. */
char *record_next_line(RecordReader *reader);

/* False if not all of the file could be read. */
bool record_close(RecordReader *reader, Error *error);
/* All that follows the first line, for the caller to free; NULL for a file that does not exist. */
bool record_read_whole(const RecordFormat *format, const char *directory, const char *name,
                       char **text, int *version, Error *error);
/* Always false. */
bool record_refuse_damaged(const char *directory, const char *name, Error *error);

/* As replacement_begin(), with the first line written. */
bool record_begin(Replacement *replacement, const RecordFormat *format, const char *directory,
                  const char *name, Error *error);
/* For changing some lines and keeping the rest: both ends at once. The old file stays unless all of
 * it was read. */
bool record_begin_copy(Replacement *replacement, RecordReader *reader, const RecordFormat *format,
                       const char *directory, const char *name, Error *error);
bool record_finish_copy(Replacement *replacement, RecordReader *reader, Error *error);
/* Makes the directory and locks it, for reading a file and writing it back. */
bool record_lock(const char *directory, int *lock, Error *error);

/* For a directory with a file for each of many things. A new name sorts last, no other process
 * picks it, and the caller frees it. */
char *record_new_name(void);
/* Oldest first. It also clears away what killed processes have left. */
Names record_list(const char *directory);

#endif
