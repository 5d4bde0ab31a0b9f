/* The high scores, a table at a time. */
#ifndef SCREENS_SCORES_SCREEN_H
#define SCREENS_SCORES_SCREEN_H

#include "ui/app.h"

void scores_screen_open(App *app);

#endif
