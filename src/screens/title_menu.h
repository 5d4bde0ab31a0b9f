/* What the title offers: a short first page, one for playing with others, and one for the rest. */
#ifndef SCREENS_TITLE_MENU_H
#define SCREENS_TITLE_MENU_H

#include "play/game_list.h"
#include "ui/app.h"
#include "ui/menu.h"

enum {
    DO_CONTINUE = 1,
    DO_TOGETHER,
    DO_WATCH,
    DO_MORE,
    DO_BACK,
    DO_PURE,
    DO_PICK,
    DO_EDIT,
    DO_SCORES,
    DO_OPTIONS,
    DO_HELP,
    DO_QUIT,
    DO_PLAY, /* plus an index into the list of games */
};

/* A page is known by the item that opens it; the first by DO_BACK. */
Menu title_menu_page(App *app, int page);
/* A line about an item. */
const char *title_menu_summary(int id);

#endif
