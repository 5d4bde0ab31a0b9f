/* Watching one who plays alone. */
#ifndef TOGETHER_REPLAY_SCREEN_H
#define TOGETHER_REPLAY_SCREEN_H

#include "lobby/feed.h"
#include "ui/app.h"

/* It takes the feed over, and calls `end` once that has no more. False if it cannot be shown. */
bool replay_screen_open(App *app, const Feed *feed, void (*end)(void *owner), void *owner);

#endif
