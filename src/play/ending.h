/* The end of a run: its score is entered first, and only then is anything asked. */
#ifndef PLAY_ENDING_H
#define PLAY_ENDING_H

#include "play/choice.h"

/* The run has been won or lost, or the player has stopped it. */
void ending_open(Chooser *chooser);

#endif
