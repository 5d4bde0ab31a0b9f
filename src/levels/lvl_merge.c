/* Lines come in groups: the title, the slides, the creatures, the grid and so on. A group that says
 * what it said before is copied. Another is spelt afresh where it began, and each of its comments
 * goes above the new line that is most like the one that it was above. */
#include "levels/lvl_merge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl_outline.h"

typedef struct {
    Outline source, before, after;
    const char *line_end;
    FILE *out;
    bool is_line_open; /* the last line of a file may have no line end */
    bool is_changed[LINE_LAYOUT + 1], is_written[LINE_LAYOUT + 1];
} Merge;

static void put(Merge *merge, const char *start, const char *end)
{
    if (start == end)
        return;
    if (merge->is_line_open)
        fputs(merge->line_end, merge->out);
    fwrite(start, 1, (size_t)(end - start), merge->out);
    merge->is_line_open = end[-1] != '\n' && end[-1] != '\r';
}

static void put_new_line(Merge *merge, const OutlineLine *line)
{
    put(merge, line->start, line->end - 1);
    fputs(merge->line_end, merge->out);
    merge->is_line_open = false;
}

static bool has_group(const Outline *outline, LineKind group)
{
    for (int i = 0; i < outline->count; i++)
        if (outline->lines[i].group == group)
            return true;
    return false;
}

static bool differs(const Merge *merge, LineKind group)
{
    int count = 0, new_count = 0;
    OutlineLine *const old = outline_group(&merge->before, group, &count);
    OutlineLine *const new = outline_group(&merge->after, group, &new_count);
    bool is_same = count == new_count;
    for (int i = 0; is_same && i < count; i++)
        is_same = old[i].kind == new[i].kind &&strcmp(old[i].value, new[i].value) == 0;
    free(new);
    free(old);
    return !is_same;
}

/* The comments of a line that has gone stay between its neighbours. */
static void put_group(Merge *merge, LineKind group)
{
    merge->is_written[group] = true;
    int old_count = 0, new_count = 0;
    OutlineLine *const old = outline_group(&merge->source, group, &old_count);
    OutlineLine *const new = outline_group(&merge->after, group, &new_count);
    int *const partners = outline_pair(old, old_count, new, new_count);
    int next = 0;
    for (int i = 0; i < old_count; i++) {
        while (next < partners[i])
            put_new_line(merge, &new[next++]);
        put(merge, old[i].above, old[i].start);
        if (partners[i] >= 0)
            put_new_line(merge, &new[next++]);
    }
    while (next < new_count)
        put_new_line(merge, &new[next++]);
    free(partners);
    free(new);
    free(old);
}

static void put_added_groups(Merge *merge)
{
    for (LineKind group = 0; group <= LINE_LAYOUT; group++)
        if (merge->is_changed[group] && !merge->is_written[group] &&
            !has_group(&merge->source, group))
            put_group(merge, group);
}

static void find_changes(Merge *merge)
{
    const Outline *const source = &merge->source;
    for (LineKind group = 0; group <= LINE_LAYOUT; group++) {
        merge->is_changed[group] = differs(merge, group);
        /* A level that began with its numbers can have no heading without this one. */
        if (merge->is_changed[group] && group != LINE_LAYOUT && !has_group(source, LINE_LEVEL))
            merge->is_changed[LINE_LEVEL] = true;
    }
    /* The words after it are the author's. */
    if (has_group(source, LINE_DRAFT) && has_group(&merge->after, LINE_DRAFT))
        merge->is_changed[LINE_DRAFT] = false;
}

static void put_all(Merge *merge)
{
    Outline *const source = &merge->source;
    const char *const end = source->tail + strlen(source->tail);
    if (source->count == 0) {
        put(merge, source->tail, end);
        put_added_groups(merge);
        return;
    }
    /* The first comments are about the whole, so nothing new goes above them. */
    put(merge, source->lines->above, source->lines->start);
    source->lines->above = source->lines->start;
    bool has_added = false;
    for (int i = 0; i < source->count; i++) {
        const OutlineLine *const line = &source->lines[i];
        if (line->group == LINE_LAYOUT && !has_added) {
            put_added_groups(merge);
            has_added = true;
        }
        if (!merge->is_changed[line->group])
            put(merge, line->above, line->end);
        else if (!merge->is_written[line->group])
            put_group(merge, line->group);
    }
    put_added_groups(merge);
    put(merge, source->tail, end);
}

char *lvl_merge(const char *source, const char *before, const char *after, const char *line_end)
{
    if (strcmp(before, after) == 0)
        return text_copy(source);
    char *text = NULL;
    size_t size = 0;
    const char *const start = text_skip_byte_order_mark(source);
    Merge merge = {.source = outline_new(start),
                   .before = outline_new(before),
                   .after = outline_new(after),
                   .line_end = line_end,
                   .out = memory_checked(open_memstream(&text, &size))};
    fwrite(source, 1, (size_t)(start - source), merge.out);
    find_changes(&merge);
    put_all(&merge);
    fclose(merge.out);
    outline_free(&merge.source);
    outline_free(&merge.before);
    outline_free(&merge.after);
    return memory_checked(text);
}
