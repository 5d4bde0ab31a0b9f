/* Output for the commands that need no terminal: aligned columns on one, tab-separated otherwise.
 */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <stdio.h>

#include "ui/app.h"

enum { TABLE_COLUMNS_MAX = 11 };

typedef struct {
    bool aligned, ascii_only;
    int columns;
    int widths[TABLE_COLUMNS_MAX];
    bool numeric[TABLE_COLUMNS_MAX];
    char **cells; /* row by row, the header first */
    int count;
} Table;

/* `header` ends with NULL. */
Table table_new(const App *app, const char *const *header);
/* These add the next cell. Any text is safe. */
void table_text(Table *table, const char *text);
__attribute__((format(printf, 2, 3))) void table_number(Table *table, const char *format, ...);
/* Prints it on stdout, and frees it. */
void table_finish(Table *table, bool even_without_rows);

/* Prints "brickbird: message" on stderr, made safe likewise. */
void table_complain(const char *message, bool speaks_utf8);

#endif
