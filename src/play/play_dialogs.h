/* The boxes that break into play: pause, quit, and the ends of a run. */
#ifndef PLAY_PLAY_DIALOGS_H
#define PLAY_PLAY_DIALOGS_H

#include "play/play.h"

void play_dialogs_pause(Play *play);
void play_dialogs_help(Play *play);
void play_dialogs_ask_to_quit(Play *play);
/* The run has been won, lost or stopped. */
void play_dialogs_end(Play *play);

#endif
