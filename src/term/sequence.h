/* The meaning of a complete escape sequence: cursor keys, the kitty keyboard protocol, mouse
 * reports, focus and replies. Each returns false for what the game has no use for. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/input.h"

/* `body` is what follows ESC [ or ESC O, up to and with the final letter. */
bool sequence_decode(const char *body, Input *input);
/* x and y count from 1. */
bool sequence_mouse(int code, int x, int y, bool released, Input *input);
Input sequence_typed(wchar_t character);

#endif
