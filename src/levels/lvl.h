/* The .lvl format, which brickbird-levels(5) describes. */
#ifndef LEVELS_LVL_H
#define LEVELS_LVL_H

#include <stdio.h>

#include "base/error.h"
#include "levels/findings.h"

/* Adds the levels in `text` to a new pack. One with a mistake is added as broken. False only if
 * there are too many levels for the pack to hold all the text. */
bool lvl_read_leniently(const char *text, Pack *pack, Findings *findings);
/* The same, but any mistake is an error. `file` is only for messages. */
bool lvl_read(const char *text, const char *file, Pack *pack, Error *error);

/* Writes a pack as its author did, but for the lines that have been edited since. */
void lvl_write(FILE *out, const Pack *pack);

/* These write the standard spelling, with no comment and nothing of a broken level's text. */
void lvl_spell_pack(FILE *out, const Pack *pack);

void lvl_spell_level(FILE *out, const Level *level);
/* That of a level or, if it is NULL, of the pack's head. The caller frees it. */
char *lvl_spelling(const Pack *pack, const Level *level);

#endif
