/* Lets a game that is played alone be watched. Wherever its moves do not tell what happened, as
 * after a rewind, it begins a new stream with a snapshot. That has only the level in play, so a
 * watcher needs no pack. */
#ifndef PLAY_SOLO_BROADCAST_H
#define PLAY_SOLO_BROADCAST_H

#include "lobby/broadcast.h"
#include "play/match.h"
#include "ui/app.h"

/* {0} begins a stream when it is first tended. */
typedef struct {
    Broadcast broadcast;
    bool is_current;
} SoloBroadcast;

/* The game has changed by something other than a move. */
void solo_broadcast_cut(SoloBroadcast *solo);
void solo_broadcast_add(SoloBroadcast *solo, Move move);
/* Between frames. The setup gives the pack and the rules. */
void solo_broadcast_tend(SoloBroadcast *solo, App *app, const Match *match, GameSetup setup,
                         bool is_moving);

#endif
