/* What is behind the screens that have no game to show. */
#ifndef PLAY_BACKDROP_H
#define PLAY_BACKDROP_H

#include "draw/canvas.h"
#include "ui/app.h"

void backdrop_begin_frame(const App *app, Canvas *canvas);

#endif
