/* Counts the visitors to a kiosk, each of whom is a process of its own. */
#ifndef STORE_VISITORS_H
#define STORE_VISITORS_H

#include <stdbool.h>

/* Takes one of the directory's slots until this process ends, however it ends. False if all are
 * taken. Where visitors cannot be counted, everybody is let in. */
bool visitors_admit(const char *directory, int slot_count);

#endif
