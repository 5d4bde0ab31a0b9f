/* aplay, at the far end of a pipe. Nothing here waits for it to play. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include <stdint.h>
#include <sys/types.h>

#include "base/error.h"

/* {0} is closed. */
typedef struct {
    pid_t child;
    int read_end, write_end;
} Speaker;

/* That aplay is missing shows only later, in speaker_check(). */
bool speaker_open(Speaker *speaker, Error *error);
/* It may be closed already. */
void speaker_close(Speaker *speaker);
bool speaker_is_open(const Speaker *speaker);
/* False, and closed, if aplay has ended. */
bool speaker_check(Speaker *speaker, Error *error);
/* Drops the samples if aplay has fallen behind: they would be heard too late. */
void speaker_send(const Speaker *speaker, const int16_t *samples, int count);

#endif
