/* Cuts a .lvl file into its head and its levels. Each keeps its own text, so that together they are
 * the file, and each is told its first mistake. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl.h"
#include "levels/lvl_section.h"

typedef struct {
    Pack *pack;
    Findings *findings;
    int line_number;
    const char *section_start;
    const char *section_end; /* where it will end, if the next line with content begins a level */
    bool has_gap;            /* a blank line has come since the last with content */
    LvlSection section;
} Reader;

static void add_mistake(Reader *reader, int line, int column, const char *cause)
{
    Level *const level = reader->section.level;
    char **const first = level ? &level->mistake : &reader->pack->mistake;
    findings_add_mistake(reader->findings, line, column, cause);
    if (!**first) {
        free(*first);
        *first = text_format("line %d: %s", line, cause);
    }
}

static void close_section(Reader *reader, const char *end)
{
    Level *const level = reader->section.level;
    char **const text = level ? &level->text : &reader->pack->text;
    free(*text);
    *text = memory_checked(strndup(reader->section_start, (size_t)(end - reader->section_start)));
    reader->section_start = end;

    Error error;
    if (!lvl_section_finish(&reader->section, &error) && level)
        add_mistake(reader, level->line, 1, error.message);
}

static bool open_level(Reader *reader)
{
    Pack *const pack = reader->pack;
    close_section(reader, reader->section_end);
    if (pack->count == PACK_LEVELS_MAX) {
        Error error;
        error_set(&error, "more than the limit of %d levels; split the pack", PACK_LEVELS_MAX);
        findings_add_mistake(reader->findings, reader->line_number, 1, error.message);
        return false;
    }
    Level *const level = pack_insert(pack, pack->count, level_new());
    level->line = reader->line_number;
    lvl_section_begin(&reader->section, pack, level);
    return true;
}

static void read_content(Reader *reader, const LvlLine *line, const char *text)
{
    const char *at = NULL;
    Error error;
    if (!lvl_section_read(&reader->section, line, &at, &error)) {
        const bool meant_as_comment =
            (*line->start == '#' || *line->start == '/') &&
            (lvl_rows_look_like_words(line->start) || !strstr(error.message, "brick "));
        const Error cause = error;
        if (meant_as_comment)
            error_set(&error, "%s (to write a comment, begin the line with ;)", cause.message);
        add_mistake(reader, reader->line_number, text_column(text, at), error.message);
    } else if (lvl_rows_look_like_words(line->start)) {
        findings_add_warning(reader->findings, reader->line_number, text_column(text, line->start),
                             "these words are read as bricks; to write a comment, begin the line "
                             "with ;");
    }
}

/* Comments between two levels go with the second, but for those that touch the first and have a
 * blank line below. The head keeps all that have one below. */
static void note_blank_line(Reader *reader, const char *start)
{
    if (!reader->has_gap || !reader->section.level)
        reader->section_end = start;
    reader->has_gap = true;
}

/* False if there is no room for the level that it begins. */
static bool read_line(Reader *reader, const char *start, const char *end)
{
    char *const text = memory_checked(strndup(start, (size_t)(end - start)));
    const LvlLine line = lvl_line_read(text);
    reader->line_number++;
    const bool fits = !lvl_section_ends_at(&reader->section, line.kind) || open_level(reader);
    if (line.kind == LINE_BLANK) {
        note_blank_line(reader, start);
    } else if (line.kind != LINE_COMMENT && fits) {
        read_content(reader, &line, text);
        reader->section_end = end;
        reader->has_gap = false;
    }
    free(text);
    return fits;
}

bool lvl_read_leniently(const char *text, Pack *pack, Findings *findings)
{
    const char *line = text_skip_byte_order_mark(text);
    Reader reader = {
        .pack = pack, .findings = findings, .section_start = text, .section_end = line};
    lvl_section_begin(&reader.section, pack, NULL);
    while (*line) {
        const char *const next = text_after_line(line);
        if (!read_line(&reader, line, next))
            return false;
        line = next;
    }
    close_section(&reader, line);
    if (pack->count == 0 && !*pack->mistake)
        add_mistake(&reader, max_int(reader.line_number, 1), 1,
                    "no levels; write 'level:' and then rows such as RRBB");
    for (int i = 0; i < pack->count; i++)
        if (level_is_broken(&pack->levels[i]))
            level_clear(&pack->levels[i]);
    return true;
}

bool lvl_read(const char *text, const char *file, Pack *pack, Error *error)
{
    Findings findings = findings_new(file);
    lvl_read_leniently(text, pack, &findings);
    const bool read = findings_are_harmless(&findings, error);
    findings_free(&findings);
    return read;
}
