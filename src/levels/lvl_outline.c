#include "levels/lvl_outline.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "levels/grid.h"

/* No level needs more lines of one group. Any further ones stay unpaired. */
enum { PAIRED_MAX = 512 };

/* It is the same for lines that differ only in spaces, letter case and empty places at the end. */
static uint64_t fingerprint(const char *value, const char *end)
{
    uint64_t hash = HASH_START, kept = HASH_START;
    for (const char *next = value; next < end; next++) {
        const char letter = (char)toupper((unsigned char)*next);
        if (isspace((unsigned char)letter))
            continue;
        hash = hash_bytes(hash, &letter, 1);
        if (letter != '-')
            kept = hash;
    }
    return kept;
}

static void add(Outline *outline, OutlineLine line, const char *value_end)
{
    line.fingerprint = fingerprint(line.value, value_end);
    outline->lines = memory_grown(outline->lines, outline->count, sizeof line);
    outline->lines[outline->count++] = line;
}

/* The numbers and each row become a line of their own, as they are in the standard spelling. */
static void add_grid_line(Outline *outline, OutlineLine line)
{
    for (int rows = 0; rows <= GRID_SIDE_MAX && (rows == 0 || *line.value); rows++) {
        const bool is_layout = line.kind == LINE_LAYOUT;
        const char *const end = line.value + (is_layout ? strspn(line.value, "0123456789, \t")
                                                        : strcspn(line.value, "|"));
        add(outline, line, end);
        line.value = text_skip_spaces(end + (!is_layout && *end));
        line.kind = LINE_ROW;
        line.above = line.start = line.end;
    }
}

/* A head may have mistakes. They go in a group that no edit changes. */
static LineKind group_of(const LvlLine *line, bool is_set[LINE_UNKNOWN])
{
    if (lvl_line_is_of_grid(line->kind))
        return LINE_LAYOUT;
    if (line->typo != TYPO_NONE || is_set[line->kind])
        return LINE_UNKNOWN;
    is_set[line->kind] = line->kind <= LINE_ENDING && *line->value;
    return lvl_line_is_of_creature(line->kind) ? LINE_CREATURE : line->kind;
}

Outline outline_new(const char *text)
{
    Outline outline = {.tail = text, .values = text_copy(text)};
    bool is_set[LINE_UNKNOWN] = {false};
    int creature_rank = 0, behaviour_rank = 0;
    char *rest = outline.values;
    for (char *cut; (cut = text_take_line(&rest));) {
        const LvlLine read = lvl_line_read(cut);
        if (!lvl_line_has_content(read.kind))
            continue;
        OutlineLine line = {.kind = read.kind,
                            .group = group_of(&read, is_set),
                            .above = outline.tail,
                            .start = text + (cut - outline.values),
                            .end = text + (rest - outline.values),
                            .value = read.value};
        outline.tail = line.end;
        if (read.kind == LINE_CREATURE || read.kind == LINE_BOSS)
            creature_rank = behaviour_rank += LINE_UNKNOWN;
        else if (read.kind == LINE_HURT)
            behaviour_rank += LINE_UNKNOWN;
        if (line.group == LINE_CREATURE)
            line.rank = (read.kind == LINE_SHAPE ? creature_rank : behaviour_rank) + (int)read.kind;
        if (line.group == LINE_LAYOUT)
            add_grid_line(&outline, line);
        else
            add(&outline, line, line.value + strlen(line.value));
    }
    return outline;
}

void outline_free(Outline *outline)
{
    free(outline->lines);
    free(outline->values);
}

static int by_rank(const void *a, const void *b)
{
    const OutlineLine *const first = a, *const second = b;
    if (first->rank != second->rank)
        return first->rank - second->rank;
    return first->value < second->value ? -1 : 1;
}

OutlineLine *outline_group(const Outline *outline, LineKind group, int *count)
{
    OutlineLine *const lines = memory_zeroed((size_t)outline->count + 1, sizeof *lines);
    *count = 0;
    for (int i = 0; i < outline->count; i++)
        if (outline->lines[i].group == group)
            lines[(*count)++] = outline->lines[i];
    qsort(lines, (size_t)*count, sizeof *lines, by_rank);
    return lines;
}

/* Two lines of one kind count for more than half of two that are the same, so that a few rows which
 * happen to be alike do not pull the rest out of step. */
static int likeness(const OutlineLine *old, const OutlineLine *new)
{
    if (old->kind != new->kind)
        return 0;
    return old->fingerprint == new->fingerprint ? 3 : 2;
}

/* As for a longest common subsequence: best[i][j] is the most that the lines from i and j on give.
 */
int *outline_pair(const OutlineLine *old, int old_count, const OutlineLine *new, int new_count)
{
    int *const partners = memory_zeroed((size_t)old_count + 1, sizeof *partners);
    for (int i = 0; i < old_count; i++)
        partners[i] = -1;
    old_count = min_int(old_count, PAIRED_MAX);
    new_count = min_int(new_count, PAIRED_MAX);
    int(*const best)[PAIRED_MAX + 1] = memory_zeroed((size_t)old_count + 1, sizeof *best);
    for (int i = old_count - 1; i >= 0; i--)
        for (int j = new_count - 1; j >= 0; j--)
            best[i][j] = max_int(best[i + 1][j + 1] + likeness(&old[i], &new[j]),
                                 max_int(best[i + 1][j], best[i][j + 1]));
    for (int i = 0, j = 0; i < old_count && j < new_count;) {
        const int gain = likeness(&old[i], &new[j]);
        if (gain > 0 && best[i][j] == best[i + 1][j + 1] + gain)
            partners[i++] = j++;
        else if (best[i][j] == best[i + 1][j])
            i++;
        else
            j++;
    }
    free(best);
    return partners;
}
