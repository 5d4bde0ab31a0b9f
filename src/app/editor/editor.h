/* The level editor. */
#ifndef APP_EDITOR_EDITOR_H
#define APP_EDITOR_EDITOR_H

#include "app/app.h"

/* `source` is a pack's name or a path. One that leads to nothing begins a new pack. */
bool editor_open(App *app, const char *source, int level, Problem *problem);
/* If the editor was cut off with unsaved work, asks whether to go on with it. */
void editor_offer_recovery(App *app);

#endif
