/* The level sets of LBreakout2 and LBreakoutHD. */
#ifndef PACKS_LBREAKOUT_H
#define PACKS_LBREAKOUT_H

#include "base/problem.h"
#include "games/pack.h"

bool lbreakout_recognises(const char *text);
/* As lvl_read(). */
bool lbreakout_read(char *text, const char *file, Pack *pack, Problem *problem);

#endif
