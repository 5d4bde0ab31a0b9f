#include "levels/findings.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/text.h"
#include "levels/reach.h"

Findings findings_new(const char *file)
{
    return (Findings){.file = text_copy(file)};
}

static void free_list(FindingList *findings)
{
    for (int i = 0; i < findings->count; i++)
        free(findings->list[i].message);
}

void findings_free(Findings *findings)
{
    free_list(&findings->mistakes);
    free_list(&findings->warnings);
    free(findings->file);
    *findings = (Findings){0};
}

/* Returns where its message goes, or NULL if the list is full of earlier lines. */
static char **make_room(FindingList *findings, int line)
{
    Finding *const list = findings->list;
    findings->total++;
    if (findings->count == FINDINGS_MAX) {
        if (line >= list[FINDINGS_MAX - 1].line)
            return NULL;
        free(list[--findings->count].message);
    }
    int index = findings->count++;
    for (; index > 0 && list[index - 1].line > line; index--)
        list[index] = list[index - 1];
    list[index].line = line;
    return &list[index].message;
}

void findings_add_mistake(Findings *findings, int line, int column, const char *cause)
{
    char **const message = make_room(&findings->mistakes, line);
    if (message)
        *message = line > 0 ? text_format("%s:%d:%d: %s", findings->file, line, column, cause)
                            : text_copy(cause);
}

void findings_add_warning(Findings *findings, int line, int column, const char *cause)
{
    char **const message = make_room(&findings->warnings, line);
    if (message)
        *message = text_format("%s:%d:%d: warning: %s", findings->file, line, column, cause);
}

bool findings_are_harmless(const Findings *findings, Error *error)
{
    return findings->mistakes.count == 0 || FAIL(error, "%s", findings->mistakes.list[0].message);
}

void findings_check_encoding(Findings *findings, const char *text)
{
    const char *const invalid = text_find_invalid(text);
    if (!invalid)
        return;
    int line = 1;
    for (const char *next; (next = text_after_line(text)) <= invalid; text = next)
        line++;
    findings_add_warning(findings, line, text_column(text, invalid),
                         "this file is not UTF-8, so some letters show as ?; save it as UTF-8");
}

void findings_check_reach(Findings *findings, const Pack *pack, int index)
{
    const Level *const level = &pack->levels[index];
    const Grid grid = level_grid(level);
    bool sealed[GRID_PLACES_MAX];
    const int count = grid_count_unbreakable(&grid) > 0 ? reach_find_sealed(&grid, sealed) : 0;
    if (count == 0)
        return;
    int place = 0;
    while (!sealed[place] || !brick_is_breakable(grid.bricks[place]))
        place++;
    Error cause;
    error_set(&cause,
              "level %d has %d unreachable %s in row %d, column %d; leave a gap in the walls",
              index + 1, count, count == 1 ? "brick," : "bricks, the first",
              place / grid.columns + 1, place % grid.columns + 1);
    findings_add_warning(findings, level->line, 1, cause.message);
}
