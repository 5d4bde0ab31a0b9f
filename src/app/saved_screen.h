/* The saved runs, to continue or delete. */
#ifndef APP_SAVED_SCREEN_H
#define APP_SAVED_SCREEN_H

#include "app/app.h"

void saved_screen_open(App *app);

#endif
