/* The file of a player's progress. It has a line for each level and pack, the latest last:
 *
 *   level IDENTITY STARS SCORE
 *   played KEY
 *   finished KEY
 *
 * Reading and writing both merge, so two terminals lose nothing of each other's. */
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "base/error.h"
#include "store/progress.h"

/* Three of the largest packs. Past that, the lines that have gone longest unchanged give way. */
enum { PROGRESS_LINES_MAX = 3 * PACK_LEVELS_MAX };

/* Adds the file to what is known. False if it, or a line of it, could not be used; the other lines
 * count all the same. */
bool progress_file_load(const char *directory, Progress *progress, Error *error);
/* Adds the changed entries, if there are any, to the file. Damaged lines are kept. */
bool progress_file_save(const char *directory, const Progress *progress, Error *error);

#endif
