/* The options screen. Each change is stored as it is made. */
#ifndef APP_OPTIONS_SCREEN_H
#define APP_OPTIONS_SCREEN_H

#include "app/app.h"

void options_screen_open(App *app);

#endif
