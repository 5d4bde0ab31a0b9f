/* Which keys mean a direction, in games and menus alike. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "term/input.h"

/* -1 for left, 1 for right, 0 for any other key. */
static inline int keys_horizontal(int key)
{
    if (key == INPUT_LEFT || key == 'a' || key == 'h')
        return -1;
    return key == INPUT_RIGHT || key == 'd' || key == 'l' ? 1 : 0;
}

/* -1 for up, 1 for down. */
static inline int keys_vertical(int key)
{
    if (key == INPUT_UP || key == 'w' || key == 'k')
        return -1;
    return key == INPUT_DOWN || key == 's' || key == 'j' ? 1 : 0;
}

static inline bool keys_leave(int key)
{
    return key == INPUT_ESCAPE || key == 'q';
}

#endif
