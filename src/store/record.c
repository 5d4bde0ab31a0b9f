#include "store/record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

static bool read_version(const RecordFormat *format, char **text, int64_t *version)
{
    char *const line = text_take_line(text);
    char *const expected = text_format("brickbird %s ", format->kind);
    const char *const found = line ? text_trim(line) : "";
    const size_t length = strlen(expected);
    const bool read = strncmp(found, expected, length) == 0 &&
                      text_to_number(found + length, 1, INT64_MAX, version);
    free(expected);
    return read;
}

bool record_parse(const RecordFormat *format, char *text, const char *path, void *subject,
                  Error *error)
{
    int64_t version = 0;
    const bool has_version = read_version(format, &text, &version);
    if (has_version && version > format->version)
        return FAIL(error, "%s is from a newer brickbird, and is left as it is", path);
    return (has_version && format->parse(text, subject)) ||
           FAIL(error, "%s is damaged, and is left as it is; mend it or move it away", path);
}

bool record_read(const RecordFormat *format, const char *directory, const char *name, void *subject,
                 Error *error)
{
    if (!directory)
        return true;
    char *const path = text_format("%s/%s", directory, name);
    bool read = true;
    if (file_exists(path)) {
        char *const text = file_read_text(path, error);
        read = text && record_parse(format, text, path, subject, error);
        free(text);
    }
    free(path);
    return read;
}

/* The lock is a file of its own, because renaming gives the data a new one each time. Closing the
 * returned descriptor, or dying, lets go of it. */
static int lock_directory(const char *directory, Error *error)
{
    char *const path = text_format("%s/.lock", directory);
    int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0)
        file_give_to_owner_of(fd, directory);
    else if (errno == EEXIST)
        fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0 || flock(fd, LOCK_EX) != 0) {
        error_set(error, "cannot save in %s: %s", directory, strerror(errno));
        if (fd >= 0)
            close(fd);
        fd = -1;
    }
    free(path);
    return fd;
}

typedef struct {
    const RecordFormat *format;
    const void *subject;
} Record;

static void print_record(FILE *out, const void *subject)
{
    const Record *const record = subject;
    fprintf(out, "brickbird %s %d\n", record->format->kind, record->format->version);
    record->format->print(out, record->subject);
}

bool record_write(const RecordFormat *format, const char *directory, const char *name,
                  void *subject, RecordChange *change, const void *argument, Error *error)
{
    if (!directory)
        return FAIL(error, "cannot save: there is no home directory");
    const int lock = file_make_directory(directory, error) ? lock_directory(directory, error) : -1;
    if (lock < 0)
        return false;

    bool written = !change || record_read(format, directory, name, subject, error);
    if (written) {
        if (change)
            change(subject, argument);
        char *const path = text_format("%s/%s", directory, name);
        written = file_replace(path, print_record, &(Record){format, subject}, error);
        free(path);
    }
    close(lock);
    return written;
}

char *record_new_name(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return text_format("%011lld.%09ld-%ld", (long long)now.tv_sec, now.tv_nsec, (long)getpid());
}

void record_delete(const char *directory, const char *name)
{
    char *const path = text_format("%s/%s", directory, name);
    unlink(path);
    free(path);
}

char *record_take_value(char **body, const char *key)
{
    const size_t length = strlen(key);
    if (strncmp(*body, key, length) != 0 || (*body)[length] != ':')
        return NULL;
    char *const value = text_take_line(body) + length + 1;
    return value + (*value == ' ');
}

void record_print_text(FILE *out, const char *text)
{
    for (; *text; text++)
        fputc(strchr("\t\r\n", *text) ? '?' : *text, out);
}
