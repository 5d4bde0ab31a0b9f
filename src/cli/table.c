#include "cli/table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

/* One long title must not push every row off the screen. */
enum { ALIGNED_WIDTH_MAX = 40 };

Table table_new(const App *app, const char *const *header)
{
    Table table = {.aligned = isatty(STDOUT_FILENO)};
    table.ascii_only = (table.aligned && !app->speaks_utf8) ||
                       app->options.settings[SETTING_GLYPHS] == GLYPHS_ASCII;
    while (header[table.columns])
        table.columns++;
    for (int i = 0; i < table.columns; i++)
        table_text(&table, header[i]);
    return table;
}

/* A spreadsheet would run it as a formula, or a reader of TSV would look for a closing quote. */
static bool reads_as_syntax(const char *text)
{
    const char first = *text_skip_spaces(text);
    return first && strchr("=+-@\"", first) && strcmp(text, "-") != 0;
}

void table_text(Table *table, const char *text)
{
    char *const printable = text_made_printable(text, table->ascii_only);
    char *const cell =
        text_format("%s%s", !table->aligned && reads_as_syntax(printable) ? "'" : "", printable);
    free(printable);
    int *const width = &table->widths[table->count % table->columns];
    *width = max_int(*width, min_int(text_width(cell), ALIGNED_WIDTH_MAX));
    table->cells = memory_grown(table->cells, table->count, sizeof cell);
    table->cells[table->count++] = cell;
}

void table_number(Table *table, const char *format, ...)
{
    char text[32];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    table->numeric[table->count % table->columns] = true;
    table_text(table, text);
}

static void print_cell(const Table *table, const char *cell, int column)
{
    const bool last = column == table->columns - 1;
    const int padding = table->aligned ? max_int(table->widths[column] - text_width(cell), 0) : 0;
    const bool to_the_right = table->numeric[column];
    printf("%*s%s%*s%s", to_the_right ? padding : 0, "", cell, to_the_right || last ? 0 : padding,
           "",
           last             ? "\n"
           : table->aligned ? "  "
                            : "\t");
}

void table_finish(Table *table, bool even_without_rows)
{
    for (int i = 0; i < table->count; i++) {
        if (even_without_rows || table->count > table->columns)
            print_cell(table, table->cells[i], i % table->columns);
        free(table->cells[i]);
    }
    free(table->cells);
    fflush(stdout);
}

void table_complain(const char *message, bool speaks_utf8)
{
    char *const safe = text_made_printable(message, !speaks_utf8 && isatty(STDERR_FILENO));
    fprintf(stderr, "brickbird: %s\n", safe);
    free(safe);
}
