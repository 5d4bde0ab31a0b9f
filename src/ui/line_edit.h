/* Typing a line of text. */
#ifndef UI_LINE_EDIT_H
#define UI_LINE_EDIT_H

#include <stddef.h>

#include "term/input.h"

/* Applies a key to the line, and returns whether it was a key for that. */
bool line_edit(char *line, size_t size, int columns_max, const Input *input);

#endif
