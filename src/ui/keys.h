/* What keys mean, in games and menus alike. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "store/settings.h"
#include "term/input.h"

enum { KEY_NAME_BYTES = 8 };

/* For Input.control. The arrows always count, and so do H, J, K and L unless they are bound. */
Control keys_look_up(const Settings *settings, const Input *input);
/* The key as it is printed on a keyboard. */
const char *keys_name(wchar_t key, char name[KEY_NAME_BYTES]);

/* -1 for a press of left or up, 1 for right or down, and 0 for any other input. */
int keys_horizontal(const Input *input);
int keys_vertical(const Input *input);
bool keys_leave(const Input *input);

#endif
