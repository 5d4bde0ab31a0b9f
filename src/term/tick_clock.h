/* Counts the ticks that are due, so that the game's speed depends on the clock alone. */
#ifndef TERM_TICK_CLOCK_H
#define TERM_TICK_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Start from {now}. */
typedef struct {
    double began;
    int64_t ticks_taken;
} TickClock;

/* Takes a tick that is due, if there is one. After a stall, no more than `backlog_max` are. */
bool tick_clock_take(TickClock *clock, double now, int backlog_max);
/* Takes the next tick ahead of its time, unless that has been done already. This answers a key at
 * once; the tick is then skipped when it falls due. */
bool tick_clock_borrow(TickClock *clock, double now);
/* When the tick that was taken last is, or was, due. */
double tick_clock_time(const TickClock *clock);
/* The moment nearest to `time` at which a tick is due. */
double tick_clock_nearest(const TickClock *clock, double time);

#endif
