/* A rush as text. */
#ifndef GAMES_RUSH_RUSH_ARCHIVE_H
#define GAMES_RUSH_RUSH_ARCHIVE_H

#include "base/archive.h"

void rush_archive(void *state, Archive *archive);

#endif
