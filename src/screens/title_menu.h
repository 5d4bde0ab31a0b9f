/* What the title offers: a short first page, and a second with all the rest. */
#ifndef SCREENS_TITLE_MENU_H
#define SCREENS_TITLE_MENU_H

#include "play/game_list.h"
#include "ui/app.h"
#include "ui/menu.h"

enum {
    DO_CONTINUE = 1,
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

Menu title_menu_first(App *app);
Menu title_menu_more(const App *app);
/* A line about an item. */
const char *title_menu_summary(int id);

#endif
