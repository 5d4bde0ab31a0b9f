/* What a key means in games and menus, once the player's bindings have been applied. */
#ifndef CORE_CONTROL_H
#define CORE_CONTROL_H

typedef enum {
    CONTROL_NONE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,   /* also serves and flaps */
    CONTROL_DOWN, /* also stops the paddle */
    CONTROL_NUDGE_LEFT,
    CONTROL_NUDGE_RIGHT,
    CONTROL_PAUSE,
    CONTROL_HELP,
    CONTROL_QUIT,
    CONTROL_COUNT
} Control;

#endif
