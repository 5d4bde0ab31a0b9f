/* The tables of high scores. */
#ifndef PLAY_SCORES_SCREEN_H
#define PLAY_SCORES_SCREEN_H

#include "play/saved_runs.h"

void scores_screen_open(App *app);
/* Only the table that the run is in, with its row marked. It closes itself and then calls `done`.
 * The run outlives it. */
void scores_screen_open_at(App *app, const SavedRun *run, void (*done)(void *owner), void *owner);

#endif
