/* How a run is shown: its game, the top row and the captions. */
#ifndef PLAY_RUN_VIEW_H
#define PLAY_RUN_VIEW_H

#include "play/captions.h"

/* Without captions, it is behind a dialog. */
void run_view_paint(const Run *run, const Captions *captions, Canvas *canvas);

#endif
