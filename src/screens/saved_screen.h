/* The saved runs, to continue or delete. */
#ifndef SCREENS_SAVED_SCREEN_H
#define SCREENS_SAVED_SCREEN_H

#include "ui/app.h"

void saved_screen_open(App *app);

#endif
