/* The .lvl format, which brickbird-levels(5) describes. */
#ifndef LEVELS_LVL_H
#define LEVELS_LVL_H

#include <stdio.h>

#include "base/error.h"
#include "levels/pack.h"

/* Adds the levels in `text`, which it cuts up, to a new pack. `file` is only for messages. */
bool lvl_read(char *text, const char *file, Pack *pack, Error *error);

/* Writes the multi-line form. Reading it back gives the same pack. */
void lvl_write(FILE *out, const Pack *pack);
void lvl_write_level(FILE *out, const Level *level);

#endif
