#include "store/record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/claim.h"

static char *next_line_even_blank(RecordReader *reader)
{
    if (!reader->unread || !*reader->unread) {
        if (!reader->in || getline(&reader->buffer, &reader->capacity, reader->in) < 0)
            return NULL;
        reader->unread = reader->buffer;
    }
    reader->line_number++;
    char *const line = text_take_line(&reader->unread);
    return line ? line : reader->unread;
}

char *record_next_line(RecordReader *reader)
{
    for (char *line; (line = next_line_even_blank(reader));)
        if (*text_skip_spaces(line))
            return text_trim(line);
    return NULL;
}

static void copy_rest_exactly(RecordReader *reader, FILE *out)
{
    fputs(reader->unread ? reader->unread : "", out);
    while (ftell(out) <= FILE_BYTES_MAX &&
           getline(&reader->buffer, &reader->capacity, reader->in) >= 0)
        fputs(reader->buffer, out);
}

static void copy_rest(RecordReader *reader, FILE *out)
{
    for (const char *line; ftell(out) <= FILE_BYTES_MAX && (line = next_line_even_blank(reader));)
        fprintf(out, "%s\n", line);
}

static char *take_rest(RecordReader *reader, const RecordFormat *format)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = memory_checked(open_memstream(&text, &size));
    (format->keeps_line_ends ? copy_rest_exactly : copy_rest)(reader, out);
    fclose(out);
    return memory_checked(text);
}

bool record_close(RecordReader *reader, Error *error)
{
    const bool read =
        !reader->in || !ferror(reader->in) || FAIL(error, "%s could not be read", reader->path);
    if (reader->in)
        fclose(reader->in);
    free(reader->buffer);
    free(reader->path);
    *reader = (RecordReader){0};
    return read;
}

bool record_refuse_damaged(const char *directory, const char *name, Error *error)
{
    return FAIL(error, "%s/%s is damaged, and is left as it is; mend it or move it away", directory,
                name);
}

static bool read_heading(RecordReader *reader, const RecordFormat *format, Error *error)
{
    const char *const line = record_next_line(reader);
    if (!line) /* an empty file has nothing to lose */
        return true;
    char expected[32];
    const size_t length =
        (size_t)snprintf(expected, sizeof expected, "brickbird %s ", format->kind);
    int64_t version = 0;
    if (strncmp(line, expected, length) != 0 ||
        !text_to_number(line + length, 1, INT32_MAX, &version))
        return FAIL(error, "%s:%d: this line should be '%s%d'; mend it, or move the file away",
                    reader->path, reader->line_number, expected, format->version);
    reader->version = (int)version;
    return version <= format->version ||
           FAIL(error, "%s is from a newer brickbird, and is left as it is", reader->path);
}

bool record_open(RecordReader *reader, const RecordFormat *format, const char *directory,
                 const char *name, Error *error)
{
    *reader = (RecordReader){.version = format->version};
    if (!directory)
        return true;
    reader->path = text_format("%s/%s", directory, name);
    reader->in = fopen(reader->path, "re");
    const bool opened = reader->in ? read_heading(reader, format, error)
                                   : errno == ENOENT || errno == ENOTDIR ||
                                         FAIL(error, "%s: %s", reader->path, strerror(errno));
    if (!opened)
        record_close(reader, error);
    return opened;
}

bool record_read_whole(const RecordFormat *format, const char *directory, const char *name,
                       char **text, int *version, Error *error)
{
    RecordReader reader;
    if (!record_open(&reader, format, directory, name, error))
        return false;
    *text = reader.in ? take_rest(&reader, format) : NULL;
    *version = reader.version;
    if (record_close(&reader, error))
        return true;
    free(*text);
    return false;
}

static bool is_somewhere(const char *directory, Error *error)
{
    return directory || FAIL(error, "cannot save: there is no home directory");
}

bool record_begin(Replacement *replacement, const RecordFormat *format, const char *directory,
                  const char *name, Error *error)
{
    if (!is_somewhere(directory, error))
        return false;
    char *const path = text_format("%s/%s", directory, name);
    const bool begun = replacement_begin(replacement, path, error);
    if (begun)
        fprintf(replacement->out, "brickbird %s %d\n", format->kind, format->version);
    free(path);
    return begun;
}

bool record_begin_copy(Replacement *replacement, RecordReader *reader, const RecordFormat *format,
                       const char *directory, const char *name, Error *error)
{
    if (!record_open(reader, format, directory, name, error))
        return false;
    if (record_begin(replacement, format, directory, name, error))
        return true;
    record_close(reader, error);
    return false;
}

bool record_finish_copy(Replacement *replacement, RecordReader *reader, Error *error)
{
    if (record_close(reader, error))
        return replacement_finish(replacement, error);
    replacement_abandon(replacement);
    return false;
}

static void clear_leftovers(const char *directory)
{
    replacement_clear_leftovers(directory);
    claim_clear_leftovers(directory);
    /* Version 1.0.0's temporary files do not say whose they are. */
    Names names = directory_list(directory, ".brickbird-[!.][!.][!.][!.][!.][!.]");
    for (int i = 0; i < names.count; i++)
        directory_delete(directory, names.list[i]);
    directory_free_names(&names);
}

bool record_lock(const char *directory, int *lock, Error *error)
{
    if (!is_somewhere(directory, error) || !directory_make(directory, error))
        return false;
    *lock = directory_lock(directory);
    clear_leftovers(directory);
    return true;
}

char *record_new_name(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return text_format("%011lld.%09ld-%ld", (long long)now.tv_sec, now.tv_nsec, (long)getpid());
}

Names record_list(const char *directory)
{
    clear_leftovers(directory);
    return directory_list(directory, "*");
}
