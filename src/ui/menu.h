/* A list of things to do. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/list.h"

enum { MENU_ITEMS_MAX = 40, MENU_LABEL_BYTES = 64, MENU_NOTHING = 0 };

typedef struct {
    char label[MENU_LABEL_BYTES];
    int id;
    int key; /* that picks it at once; or menu_key_of() a control; or 0 */
} MenuItem;

/* Start from {0}. */
typedef struct {
    MenuItem shown[MENU_ITEMS_MAX], unseen[MENU_ITEMS_MAX];
    int unseen_count;
    List list;
} Menu;

/* Stands for whichever key is bound to the control. */
static inline int menu_key_of(Control control)
{
    return -(int)control;
}

/* With no label, the item is only a key. */
void menu_add(Menu *menu, const char *label, int id, int key);
/* The id of the item that the input picked, or MENU_NOTHING. */
int menu_input(Menu *menu, const Input *input);
int menu_width(const Menu *menu);
void menu_paint(const Menu *menu, Canvas *canvas);

#endif
