/* A game's goal and rules, its keys, and its legends. */
#ifndef PLAY_HELP_H
#define PLAY_HELP_H

#include "play/game_list.h"
#include "ui/app.h"

/* With no entry, it has every key, and then the pages of every game. */
void help_open(App *app, const GameEntry *entry);

#endif
