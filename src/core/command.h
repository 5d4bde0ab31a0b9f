/* The tick, and all that a player, an autopilot or a test can tell a game during one. */
#ifndef CORE_COMMAND_H
#define CORE_COMMAND_H

#include <stdbool.h>

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/* Takes a tick off a timer, which stops at 0. */
static inline void count_down(int *ticks)
{
    if (*ticks > 0)
        --*ticks;
}

/* As a clock that counts down shows them: rounded up. */
static inline int seconds_left(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

typedef struct {
    int move;         /* -2 to 2: paddle steps to the right; two catch up with a held key */
    bool action;      /* serve or flap */
    bool has_pointer; /* the mouse is in control, at pointer_x */
    bool pointer_down;
    double pointer_x;
    int lag_ticks;     /* the round trip to the player's terminal */
    int rows_received; /* from a rival, since the last tick */
} Command;

#endif
