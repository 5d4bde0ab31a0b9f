/* Binds a character to each control. Each change is stored as it is made. */
#ifndef SCREENS_KEYS_SCREEN_H
#define SCREENS_KEYS_SCREEN_H

#include "ui/app.h"

void keys_screen_open(App *app);

#endif
