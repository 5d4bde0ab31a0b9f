/* Works out a link's round trip and speed from when its latest replies came.
 *
 * Each speed that the link might have says when each write got through it. What is then left of the
 * time to the reply is the round trip plus jitter, and the true speed leaves the least jitter.
 * Going by one reply at a time would take jitter for slowness. */
#ifndef TERM_ROUTE_H
#define TERM_ROUTE_H

#include <stdbool.h>

enum { ROUTE_SAMPLES_MAX = 80, ROUTE_SAMPLES_TO_FIT = 3, SLOWEST_BYTES_PER_SECOND = 900 };

typedef struct {
    double sent, bytes, answered;
} RouteSample;

typedef struct {
    double seconds_per_byte;
    double round_trip; /* the least, without the time that the bytes take */
    double jitter;     /* the mean of what comes on top */
} RouteFit;

/* The seconds per byte that the samples do not rule out. */
typedef struct {
    double fastest, slowest;
} SpeedBounds;

typedef struct {
    RouteFit fit;
    SpeedBounds bounds;
    double fitted;                          /* when */
    RouteSample samples[ROUTE_SAMPLES_MAX]; /* oldest first */
    int count;
} Route;

/* It is as slow as can be, until samples say otherwise. */
Route route_new(void);
/* Returns whether the speed has been fitted anew. */
bool route_add(Route *route, RouteSample sample);
/* For when the link has changed. The fit stands until new samples outweigh it. */
void route_forget_samples(Route *route);

#endif
