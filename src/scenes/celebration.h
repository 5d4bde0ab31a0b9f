/* What breakout shows after a level, and after the last one. */
#ifndef SCENES_CELEBRATION_H
#define SCENES_CELEBRATION_H

#include "games/breakout/breakout.h"
#include "scenes/viewport.h"

/* Unless it is `animated`, everything shows at once and no bird flies. */
void celebration_paint_tally(const Breakout *game, bool animated, Canvas *canvas,
                             const Viewport *view);
void celebration_paint_ending(const Breakout *game, bool animated, Canvas *canvas,
                              const Viewport *view);

#endif
