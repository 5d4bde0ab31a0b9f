/* Where a player waits for rivals, and can practise meanwhile. */
#ifndef TOGETHER_WAITING_ROOM_H
#define TOGETHER_WAITING_ROOM_H

#include "lobby/queue.h"
#include "play/game_list.h"
#include "ui/app.h"

enum { ROOM_COLUMNS_MAX = 20 };

Venue waiting_room_venue(const GameEntry *entry, const char *room);
/* The room is a word of at most so many columns; it is empty to meet anyone. */
void waiting_room_open(App *app, const GameEntry *entry, const char *room);

#endif
