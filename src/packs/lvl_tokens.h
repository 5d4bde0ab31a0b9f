/* The small pieces of a .lvl line: one brick, or a list of numbers. */
#ifndef PACKS_LVL_TOKENS_H
#define PACKS_LVL_TOKENS_H

#include "base/problem.h"
#include "games/brick.h"

/* The readers step *text past the piece. On failure they leave it at the fault, and the problem
 * holds the cause and cure without a position. */
bool lvl_read_brick(const char **text, Brick *brick, Problem *problem);

typedef struct {
    const char *name;
    int low, high;
    int *value;
} LvlNumber;
/* `form` shows the writer what was expected. */
bool lvl_read_numbers(const char **text, const LvlNumber *numbers, int count, const char *form,
                      Problem *problem);

enum { LVL_BRICK_BYTES = 8 };
void lvl_spell_brick(Brick brick, char spelling[LVL_BRICK_BYTES]);

#endif
