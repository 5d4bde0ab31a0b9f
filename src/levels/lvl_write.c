#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "levels/lvl.h"
#include "levels/lvl_merge.h"
#include "levels/lvl_outline.h"

static Pack read_again(const char *text)
{
    Pack pack = pack_new();
    Findings ignored = findings_new("");
    lvl_read_leniently(text, &pack, &ignored);
    findings_free(&ignored);
    return pack;
}

/* Reading its text again tells what has been edited since. The caller frees the result. */
static char *updated_text(const Pack *pack, const Level *level, const char *line_end)
{
    const char *const text = level ? level->text : pack->text;
    if (level && level_is_broken(level))
        return text_copy(text);
    Pack old = read_again(text);
    assert(old.count == (level && *text ? 1 : 0));

    char *updated = NULL;
    if (old.count > 0 && level && level_equals(level, old.levels)) {
        updated = text_copy(text);
    } else {
        char *const before =
            level && old.count == 0 ? text_copy("") : lvl_spelling(&old, old.levels);
        char *const after = lvl_spelling(pack, level);
        updated = lvl_merge(text, before, after, line_end);
        free(after);
        free(before);
    }
    pack_free(&old);
    return updated;
}

/* Whether a level would be read as part of the one before: numbers alone begin no level after one
 * that has only a heading. */
static bool runs_together(const char *previous, const char *text)
{
    Outline outline = outline_new(text);
    const bool has_heading = outline.lines->kind == LINE_LEVEL;
    outline_free(&outline);
    if (has_heading)
        return false;
    char *const both = text_format("%s\n%s", previous, text);
    Pack pack = read_again(both);
    const bool is_one = pack.count == 1;
    pack_free(&pack);
    free(both);
    return is_one;
}

static bool ends_line(const char *text)
{
    return strchr("\r\n", text[strlen(text) - 1]);
}

/* The first that the pack's text has. */
static const char *line_end_of(const Pack *pack)
{
    const char *end = strpbrk(pack->text, "\r\n");
    for (int i = 0; !end && i < pack->count; i++)
        end = strpbrk(pack->levels[i].text, "\r\n");
    if (!end || *end == '\n')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

void lvl_write(FILE *out, const Pack *pack)
{
    const char *const line_end = line_end_of(pack);
    char *previous = updated_text(pack, NULL, line_end);
    fputs(previous, out);
    for (int i = 0; i < pack->count; i++) {
        char *const text = updated_text(pack, &pack->levels[i], line_end);
        const bool is_first = !*text_skip_byte_order_mark(previous);
        if (!is_first && !ends_line(previous))
            fputs(line_end, out);
        if (!is_first && !*pack->levels[i].text)
            fputs(line_end, out);
        if (i > 0 && runs_together(previous, text))
            fprintf(out, "level:%s", line_end);
        fputs(text, out);
        free(previous);
        previous = text;
    }
    free(previous);
}
