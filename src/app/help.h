/* The keys, and the legends of pickups and bricks. */
#ifndef APP_HELP_H
#define APP_HELP_H

#include "app/app.h"

void help_open(App *app);

#endif
