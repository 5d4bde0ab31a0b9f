/* The pause menu, and the questions that guard each way of leaving a run. */
#ifndef PLAY_PAUSE_H
#define PLAY_PAUSE_H

#include "play/choice.h"

void pause_open(Chooser *chooser, bool offers_saved_run);
void pause_ask_to_quit(Chooser *chooser);
/* It only asks, and says what would become of the score. */
void pause_ask_to_end(App *app, const SavedRun *run, const char *question, DialogAnswer *answer,
                      void *owner);

#endif
