/* Tells a key that is pressed for what is on the screen now from one that is still held, or still
 * being tapped, for the game that has just ended. */
#ifndef UI_FRESH_PRESS_H
#define UI_FRESH_PRESS_H

#include "term/input.h"

/* {0} admits everything. */
typedef struct {
    double deaf_until; /* no press before this is fresh */
    int stale_key;     /* the last that was not */
    double stale_time;
} FreshPress;

FreshPress fresh_press_after(double now);
/* Whether the input is no such leftover. Only presses of keys and buttons can be. */
bool fresh_press_admits(FreshPress *press, const Input *input);

#endif
