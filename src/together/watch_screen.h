/* Lists the games that are going on, and follows a player from one game to the next. */
#ifndef TOGETHER_WATCH_SCREEN_H
#define TOGETHER_WATCH_SCREEN_H

#include "ui/app.h"

/* With a name that is not empty, it goes to that player as soon as they play. */
void watch_screen_open(App *app, const char *name);

#endif
