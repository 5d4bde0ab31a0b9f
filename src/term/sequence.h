/* The meaning of a complete escape sequence: cursor keys, the kitty keyboard protocol, mouse
 * reports, focus and replies. What the game has no use for gives no input. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/input.h"

/* One key can type several characters. */
enum { SEQUENCE_INPUTS_MAX = 8 };

/* `sequence` is what follows ESC, from its [ or O to its final letter. Returns how many inputs it
 * is. */
int sequence_decode(const char *sequence, Input inputs[SEQUENCE_INPUTS_MAX]);
/* x and y count from 1. */
bool sequence_mouse(int code, int x, int y, bool released, Input *input);
Input sequence_typed(wchar_t character);

#endif
