/* Values as lines of "key: value". The same calls write them and read them back, so a format is
 * described once and its two directions cannot disagree. */
#ifndef BASE_ARCHIVE_H
#define BASE_ARCHIVE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Start from {.out} to write, or from {.rest} to read. Keys are read in the order written. A value
 * that is missing or out of range is left as it was, and marks the archive as damaged. */
typedef struct {
    FILE *out;
    char *rest; /* of the text, which reading cuts up */
    bool damaged;
} Archive;

void archive_int(Archive *archive, const char *key, int *value, int low, int high);
void archive_int64(Archive *archive, const char *key, int64_t *value, int64_t low, int64_t high);
void archive_bits(Archive *archive, const char *key, uint64_t *value);
/* Every digit is kept. */
void archive_double(Archive *archive, const char *key, double *value, double low, double high);
void archive_bool(Archive *archive, const char *key, bool *value);
/* For an enum: returns the value, or the one that was read. `words` ends with NULL. */
int archive_word(Archive *archive, const char *key, int value, const char *const *words);
/* What is read is the caller's to free. */
void archive_text(Archive *archive, const char *key, char **value);

/* Whether that key comes next, for what an older version did not write. True when writing. */
bool archive_has(Archive *archive, const char *key);
/* For what ranges cannot say. */
void archive_require(Archive *archive, bool holds);
/* When reading: cuts off the lines up to the next blank one. */
char *archive_take_paragraph(Archive *archive);

#endif
