/* A scrolling list with one row chosen, worked by keys, mouse and wheel. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "draw/panel.h"
#include "term/input.h"

typedef struct {
    int count, chosen;
    int first; /* that shows */
    Area area;
    bool is_airy; /* there is an empty row between lines, and all of them show */
} List;

/* Returns whether the input picked the chosen row. */
bool list_input(List *list, const Input *input);

/* The rows that it needs, with lines that many rows apart. */
int list_rows(const List *list, int spacing);
/* Puts it in the area, scrolled so that the chosen row shows. */
void list_arrange(List *list, Area area, int spacing);
/* Puts it in a panel that suits the window, with rows for other things above and below it. */
Panel list_arrange_panel(List *list, const Canvas *canvas, int columns, int head_rows,
                         int foot_rows);

/* Writes a row's text. */
typedef void ListLabel(const void *context, int index, char *text, size_t size);
void list_paint(const List *list, Canvas *canvas, ListLabel *label, const void *context);

#endif
