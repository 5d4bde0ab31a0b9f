/* The captions between the bricks and the paddle: controls, credit, countdown and saved run. */
#ifndef PLAY_PLAY_ADVICE_H
#define PLAY_PLAY_ADVICE_H

#include "play/play.h"

void play_advice_paint(const Play *play, Canvas *canvas);

#endif
