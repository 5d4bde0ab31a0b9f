/* Turns left and right keys into a paddle movement for each tick.
 *
 * Most terminals never say that a key was let go. All they send is a byte when it goes down and,
 * some hundreds of milliseconds later, repeats. So a lone byte is taken as a tap, which glides a
 * short way; quick repeats confirm a hold, and the paddle hurries to where a true hold would have
 * put it; and when a repeat fails to come, the hold is over. */
#ifndef TERM_STEERING_H
#define TERM_STEERING_H

#include <stdbool.h>

typedef enum {
    STEERING_TAP,
    STEERING_LATCH,    /* a key sets the paddle going, until the opposite or the stop key */
    STEERING_RELEASES, /* the terminal reports them, so there is nothing to guess */
} SteeringMode;

typedef struct {
    double time;
    int travelled; /* Steering.travelled at that time */
} Tap;

/* Start from {mode, tap_ticks}. */
typedef struct {
    SteeringMode mode;
    int tap_ticks;

    bool left_down, right_down;
    int direction;
    int glide_ticks;

    double last_press;
    Tap last_tap, tap_before;
    int travelled; /* steps, ever */
    bool holding;
    double repeat_interval;
    double hold_ends;
    int steps_owed;
} Steering;

/* A direction is -1 for left or 1 for right. */
void steering_press(Steering *steering, int direction, double now);
void steering_release(Steering *steering, int direction);
void steering_nudge(Steering *steering, int direction, int ticks);
void steering_stop(Steering *steering);

/* The Command.move for the tick at `now`. */
int steering_tick(Steering *steering, double now);
/* Which way the next tick will go. */
int steering_heading(const Steering *steering, double now);

#endif
