/* The keys, and the games' legends. */
#ifndef PLAY_HELP_H
#define PLAY_HELP_H

#include "play/game_list.h"
#include "ui/app.h"

/* With no entry, it has the legends of every game. */
void help_open(App *app, const GameEntry *entry);

#endif
