/* A kiosk's regulars: the visitors whom it knows by their SSH keys. Each has a folder in the store.
 *
 * Every key has one while it is connected, so that saving needs no special case. The folder stays
 * only if something has been saved in it, and only then can it push another out. */
#ifndef STORE_REGULARS_H
#define STORE_REGULARS_H

#include "base/error.h"

enum { REGULARS_MAX = 1000, REGULAR_RUNS_MAX = 10, REGULAR_RUN_BYTES_MAX = 256 << 10 };

/* One visit. {0} is an anonymous one. */
typedef struct {
    char *folder;
    int presence; /* keeps the folder from being erased */
    bool is_new;
} Regular;

/* On failure the visit is anonymous. */
bool regulars_arrive(Regular *regular, const char *store, const char *key, Error *error);
/* Erases the folder, and makes the visit anonymous. It refuses while the key has another visit,
 * which would save again. */
bool regulars_forget(Regular *regular, const char *store, Error *error);
void regulars_leave(Regular *regular, const char *store);

/* Erases folders until `count_max` are left that have something saved, but none that is in use. */
void regulars_trim(const char *store, int count_max);

#endif
