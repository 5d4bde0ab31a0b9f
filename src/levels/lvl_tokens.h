/* The small pieces of a .lvl line: one brick, or a list of numbers. */
#ifndef LEVELS_LVL_TOKENS_H
#define LEVELS_LVL_TOKENS_H

#include <stddef.h>

#include "base/error.h"
#include "levels/brick.h"

/* The readers step *text past the piece. On failure they leave it at the fault, and the error
 * holds the cause and cure without a position. */
bool lvl_read_brick(const char **text, Brick *brick, Error *error);

typedef struct {
    const char *name;
    int low, high;
    int *value;
} LvlNumber;
/* `form` shows the writer what was expected. */
bool lvl_read_numbers(const char **text, const LvlNumber *numbers, int count, const char *form,
                      Error *error);
/* The same, before a text that may begin with a digit. */
bool lvl_read_first_numbers(const char **text, const LvlNumber *numbers, int count,
                            const char *form, Error *error);
/* The bytes before a space, a comma or a closing bracket. */
size_t lvl_word_length(const char *text);

enum { LVL_BRICK_BYTES = 8 };
void lvl_spell_brick(Brick brick, char spelling[LVL_BRICK_BYTES]);

#endif
