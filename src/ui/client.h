/* Connects the stack of screens to the loop. */
#ifndef UI_CLIENT_H
#define UI_CLIENT_H

#include "ui/app.h"

enum { WINDOW_COLUMNS_MIN = 40, WINDOW_ROWS_MIN = 14 };

/* It shows the screens that have been opened, and finishes when the last one closes. */
LoopClient client_of(App *app);

#endif
