/* The level sets of LBreakout2 and LBreakoutHD. */
#ifndef LEVELS_LBREAKOUT_H
#define LEVELS_LBREAKOUT_H

#include "base/error.h"
#include "levels/pack.h"

bool lbreakout_recognises(const char *text);
/* As lvl_read(). */
bool lbreakout_read(char *text, const char *file, Pack *pack, Error *error);

#endif
