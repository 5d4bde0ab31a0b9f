/* How many duels the player has won and lost: one file, with a line for each number. */
#ifndef STORE_DUELS_H
#define STORE_DUELS_H

#include "base/error.h"
#include "store/directories.h"

typedef struct {
    int won, lost;
} DuelRecord;

enum { DUEL_RECORD_BYTES = 48 };
void duels_describe(DuelRecord record, char text[DUEL_RECORD_BYTES]);

/* With no file, and on failure, the record is {0}. */
bool duels_load(const Directories *directories, DuelRecord *record, Error *error);
/* Counts one more, on top of what other processes have counted. `now` is the record with it. A file
 * that cannot be read is left as it is. */
bool duels_add(const Directories *directories, bool won, DuelRecord *now, Error *error);

#endif
