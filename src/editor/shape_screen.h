/* Drawing a creature, dot by dot. */
#ifndef EDITOR_SHAPE_SCREEN_H
#define EDITOR_SHAPE_SCREEN_H

#include "levels/movers.h"
#include "ui/app.h"

/* If it refuses the shape, the screen says why and stays open. */
typedef bool ShapeTaker(void *owner, const Shape *shape, Error *error);

void shape_screen_open(App *app, const Shape *shape, ShapeTaker *take, void *owner);

#endif
