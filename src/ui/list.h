/* A scrolling list with one row chosen, worked by keys, mouse and wheel. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "draw/panel.h"
#include "term/input.h"

typedef struct {
    int count, chosen;
    int first; /* that shows */
    Area area;
} List;

/* Returns whether the input picked the chosen row. */
bool list_input(List *list, const Input *input);

/* Puts it in the area, scrolled so that the chosen row shows. */
void list_arrange(List *list, Area area);

/* Writes a row's text. */
typedef void ListLabel(const void *context, int index, char *text, size_t size);
void list_paint(const List *list, Canvas *canvas, ListLabel *label, const void *context);

#endif
