/* The keys, and the legends of pickups and bricks. */
#ifndef PLAY_HELP_H
#define PLAY_HELP_H

#include "ui/app.h"

void help_open(App *app);

#endif
