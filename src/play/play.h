/* The screen on which every game is played. Pause, restart, stop, hints, the HUD and autoplay are
 * written here once, above the Game interface. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/game_list.h"
#include "store/runs.h"
#include "ui/app.h"

/* A game with levels gets its usual pack. */
bool play_open(App *app, const GameEntry *entry, Error *error);
/* These take the pack over. `level` counts from 0. */
bool play_open_pack(App *app, const GameEntry *entry, Pack pack, int level, Error *error);
/* For the editor, to which it goes straight back. */
void play_open_test(App *app, Pack pack);
bool play_open_saved(App *app, const SavedRun *saved, Error *error);

#endif
