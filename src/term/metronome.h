/* Counts the ticks that are due, so that the game's speed depends on the clock alone. */
#ifndef TERM_METRONOME_H
#define TERM_METRONOME_H

#include <stdbool.h>
#include <stdint.h>

/* Start from {now}. */
typedef struct {
    double began;
    int64_t ticks_taken;
} Metronome;

/* Takes a tick that is due, if there is one. After a stall, no more than `backlog_max` are. */
bool metronome_take(Metronome *metronome, double now, int backlog_max);
/* Takes the next tick ahead of its time, unless that has been done already. This answers a key at
 * once; the tick is then skipped when it falls due. */
bool metronome_borrow(Metronome *metronome, double now);
/* When the tick that was taken last is, or was, due. */
double metronome_time(const Metronome *metronome);

#endif
