/* The level sets of LBreakout2 and LBreakoutHD. */
#ifndef LEVELS_LBREAKOUT_H
#define LEVELS_LBREAKOUT_H

#include "levels/findings.h"

/* Under a name that ends in .lvl, a line such as "Version: 2" is more likely a mistake. */
bool lbreakout_recognises(const char *text, bool is_named_lvl);
/* Adds the levels in `text` to a new pack. False if the set has any mistake. */
bool lbreakout_read(const char *text, Pack *pack, Findings *findings);

#endif
