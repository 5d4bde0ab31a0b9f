/* The lines of a .lvl file that say what moves. */
#ifndef LEVELS_LVL_MOVERS_H
#define LEVELS_LVL_MOVERS_H

#include <stdio.h>

#include "base/error.h"
#include "levels/grid.h"
#include "levels/lvl_line.h"
#include "levels/movers.h"

/* Their names, and a NULL. */
extern const char *const ATTACKS[ATTACK_COUNT + 1];
/* Of a first creature that is given none. */
extern const Shape USUAL_SHAPE;

/* Reads the text after the colon of a line from LINE_SLIDE to LINE_DROPS. On failure *text is at
 * the fault. */
bool lvl_movers_read(LineKind key, const char **text, Movers *movers, Error *error);
/* After a mistake: puts one creature in place of all, which any right line can describe. */
void lvl_movers_replace_creatures(Movers *movers);
/* After a level's last line: gives creatures the shapes that they lack, and checks that all of it
 * stays in the field. */
bool lvl_movers_finish(Movers *movers, const Field *field, Error *error);

/* level_hash() hashes this text, so how a given level is spelt must never change. */
void lvl_movers_write(FILE *out, const Movers *movers);

#endif
