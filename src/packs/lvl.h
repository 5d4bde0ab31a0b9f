/* The .lvl format, which brickbird-levels(5) describes. */
#ifndef PACKS_LVL_H
#define PACKS_LVL_H

#include <stdio.h>

#include "base/problem.h"
#include "games/pack.h"

/* Adds the levels in `text`, which it cuts up, to a new pack. `file` is only for messages. */
bool lvl_read(char *text, const char *file, Pack *pack, Problem *problem);

/* Writes the multi-line form. Reading it back gives the same pack. */
void lvl_write(FILE *out, const Pack *pack);
void lvl_write_level(FILE *out, const Level *level);

#endif
