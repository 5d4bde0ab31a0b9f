/* The screen on which a duel or a race is played or watched. */
#ifndef TOGETHER_CONTEST_SCREEN_H
#define TOGETHER_CONTEST_SCREEN_H

#include "together/contest.h"

/* What the screen that opens it wants to know, and to have shown. All are optional. */
typedef struct {
    void (*leave)(void *owner); /* the player wants no further rival; the screen has closed */
    void (*end)(void *owner);   /* a watched contest is over; the screen stays */
    void *owner;
    const char *note;
} ContestHost;

/* As the contest_ functions of like names. */
void contest_screen_open_here(App *app, const GameEntry *entry, int people, Difficulty strength,
                              ContestHost host);
void contest_screen_join(App *app, const GameEntry *entry, const Lineup *lineup,
                         const Broadcast *broadcast, ContestHost host);
bool contest_screen_watch(App *app, const GameEntry *entry, const Lineup *lineup, ContestHost host);

#endif
