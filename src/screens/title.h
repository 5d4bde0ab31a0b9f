/* The title menu, over a demo. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "ui/app.h"

void title_open(App *app);

#endif
