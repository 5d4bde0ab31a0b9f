/* The level editor. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "ui/app.h"

/* `source` is a pack's name or a path. One that leads to nothing begins a new pack. */
bool editor_open(App *app, const char *source, int level, Error *error);
/* If the editor was cut off with unsaved work, asks whether to go on with it. */
void editor_offer_recovery(App *app);

#endif
