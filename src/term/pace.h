/* Chooses the time between frames, so that a busy host draws fewer instead of falling behind.
 *
 * A process that wakes late has queued for a processor. All on one host wait about equally long, so
 * a period that follows from that wait alone is about the same for all, and they need not know of
 * each other. Longer periods shorten the queue, and the two settle where the host just keeps up.
 *
 * This file has no I/O and no clock. */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>

typedef struct {
    double shortest_period; /* that the player asked for */
    double usual_wait;      /* for a processor */
    double next_frame;      /* when */
} Pace;

Pace pace_new(int frames_per_second);
/* Frames begin, or begin again. What is known of the host stays. */
void pace_start(Pace *pace, double now);
/* The next frame's time has come, and the process has waited so long for a processor. */
void pace_advance(Pace *pace, double wait, double now);

double pace_period(const Pace *pace);
/* Whether the host's load has lengthened the period. */
bool pace_is_slowed(const Pace *pace);

#endif
