/* The high scores, a table at a time. */
#ifndef APP_SCORES_SCREEN_H
#define APP_SCORES_SCREEN_H

#include "app/app.h"

void scores_screen_open(App *app);

#endif
