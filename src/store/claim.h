/* Keeps a saved run or a draft to one process at a time. A claim is a locked file beside it, so it
 * ends when the process does, however that happens. */
#ifndef STORE_CLAIM_H
#define STORE_CLAIM_H

#include <stdbool.h>

/* {0} claims nothing. */
typedef struct {
    char *path;
    int fd;
} Claim;

/* False only if someone else holds it. Where there can be no lock, the claim is taken on trust. */
bool claim_take(Claim *claim, const char *directory, const char *name);
void claim_release(Claim *claim);
/* Deletes the claims of processes that have died. */
void claim_clear_leftovers(const char *directory);

#endif
