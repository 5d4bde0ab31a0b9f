/* What all stored files share: a first line "brickbird KIND VERSION", a lock, and the rule that a
 * file which cannot be read is reported and kept, never overwritten. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "base/file.h"

typedef struct {
    const char *kind;
    int version;
    /* Reads what follows the first line, and may cut it up. False means that it is damaged. */
    bool (*parse)(char *body, void *subject);
    FilePrinter *print;
} RecordFormat;

/* A file that does not exist, or has no directory, leaves the subject as it is and is no failure.
 */
bool record_read(const RecordFormat *format, const char *directory, const char *name, void *subject,
                 Error *error);
/* As record_read(), from text that it may cut up. */
bool record_parse(const RecordFormat *format, char *text, const char *path, void *subject,
                  Error *error);

/* Under the directory's lock: reads the file into `subject`, lets `change` alter it, and writes it
 * back. With no `change`, it writes `subject` without reading. */
typedef void RecordChange(void *subject, const void *argument);
bool record_write(const RecordFormat *format, const char *directory, const char *name,
                  void *subject, RecordChange *change, const void *argument, Error *error);

/* A name that no other process picks and that sorts by age. The caller frees it. */
char *record_new_name(void);
void record_delete(const char *directory, const char *name);

/* Takes the next line of a body if it is "key: value", and returns the value; or NULL. */
char *record_take_value(char **body, const char *key);
/* Prints a value so that it can neither end its line nor its column. */
void record_print_text(FILE *out, const char *text);

#endif
