/* Breakout's state in an archive. */
#ifndef GAMES_BREAKOUT_SAVING_H
#define GAMES_BREAKOUT_SAVING_H

#include "base/archive.h"

void saving_archive(void *state, Archive *archive);

#endif
