/* The options screen. Each change is stored as it is made. */
#ifndef SCREENS_OPTIONS_SCREEN_H
#define SCREENS_OPTIONS_SCREEN_H

#include "ui/app.h"

void options_screen_open(App *app);

#endif
