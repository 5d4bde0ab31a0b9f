/* The title menu, over a demo. */
#ifndef APP_TITLE_H
#define APP_TITLE_H

#include "app/app.h"

void title_open(App *app);

#endif
