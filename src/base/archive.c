#include "base/archive.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void skip_blank_lines(Archive *archive)
{
    archive->rest += text_skip_spaces(archive->rest) - archive->rest;
}

bool archive_has(Archive *archive, const char *key)
{
    if (archive->out)
        return true;
    skip_blank_lines(archive);
    const size_t length = strlen(key);
    return strncmp(archive->rest, key, length) == 0 && archive->rest[length] == ':';
}

void archive_require(Archive *archive, bool holds)
{
    archive->damaged |= !holds;
}

/* A missing key has an empty value. */
static char *take_value(Archive *archive, const char *key)
{
    if (!archive_has(archive, key)) {
        archive->damaged = true;
        return strchr(archive->rest, '\0');
    }
    char *const value = text_take_line(&archive->rest) + strlen(key) + 1;
    return *value == ' ' ? value + 1 : value;
}

void archive_int64(Archive *archive, const char *key, int64_t *value, int64_t low, int64_t high)
{
    int64_t number = 0;
    if (archive->out)
        fprintf(archive->out, "%s: %" PRId64 "\n", key, *value);
    else if (text_to_number(text_trim(take_value(archive, key)), low, high, &number))
        *value = number;
    else
        archive->damaged = true;
}

void archive_int(Archive *archive, const char *key, int *value, int low, int high)
{
    int64_t wide = *value;
    archive_int64(archive, key, &wide, low, high);
    *value = (int)wide;
}

void archive_bits(Archive *archive, const char *key, uint64_t *value)
{
    if (archive->out)
        fprintf(archive->out, "%s: %016" PRIx64 "\n", key, *value);
    else
        archive_require(archive, text_to_bits(text_trim(take_value(archive, key)), value));
}

void archive_double(Archive *archive, const char *key, double *value, double low, double high)
{
    if (archive->out) {
        fprintf(archive->out, "%s: %.17g\n", key, *value);
        return;
    }
    const char *const text = text_trim(take_value(archive, key));
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end != text && !*end && number >= low && number <= high)
        *value = number;
    else
        archive->damaged = true;
}

int archive_word(Archive *archive, const char *key, int value, const char *const *words)
{
    if (archive->out) {
        fprintf(archive->out, "%s: %s\n", key, words[value]);
        return value;
    }
    const int found = text_find_word(text_trim(take_value(archive, key)), words);
    archive_require(archive, found >= 0);
    return found >= 0 ? found : value;
}

void archive_bool(Archive *archive, const char *key, bool *value)
{
    *value = archive_word(archive, key, *value, (const char *[]){"no", "yes", NULL});
}

void archive_text(Archive *archive, const char *key, char **value)
{
    if (archive->out) {
        fprintf(archive->out, "%s: ", key);
        text_print_field(archive->out, *value, '\n');
    } else {
        text_replace(value, take_value(archive, key));
    }
}

char *archive_take_paragraph(Archive *archive)
{
    skip_blank_lines(archive);
    char *const start = archive->rest;
    char *end = start;
    while (!strchr("\r\n", end[strspn(end, " \t")])) {
        end += strcspn(end, "\n");
        end += *end ? 1 : 0;
    }
    archive->rest = *end ? end + 1 : end;
    *end = '\0';
    return start;
}
