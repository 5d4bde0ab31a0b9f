/* The captions between the bricks and the paddle: controls, credit, countdown and saved run. */
#ifndef APP_PLAY_ADVICE_H
#define APP_PLAY_ADVICE_H

#include "app/play.h"

void play_advice_paint(const Play *play, Canvas *canvas);

#endif
