/* What happened during a tick. Effects read it; nothing in it feeds back into play. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/geometry.h"

typedef enum {
    EVENT_BRICK_HIT,    /* it still stands; detail: its BrickColour */
    EVENT_BRICK_BROKEN, /* likewise */
    EVENT_EXPLOSION,
    EVENT_LIGHTNING,
    EVENT_PADDLE_HIT,
    EVENT_PICKUP_CAUGHT, /* detail: the Pickup */
    EVENT_BERRY_EATEN,   /* detail: 1 if golden */
    EVENT_SCORED,        /* detail: the points */
    EVENT_BALL_LOST,
    EVENT_BIRD_HURT,
    EVENT_LEVEL_CLEARED,
    EVENT_LEVEL_BEGUN,
} EventKind;

typedef struct {
    EventKind kind;
    Box where;
    int detail;
} Event;

enum { EVENTS_MAX = 64 };

typedef struct {
    int count;
    Event list[EVENTS_MAX];
} Events;

/* A tick with more events than fit only loses some sparks. */
static inline void events_add(Events *events, EventKind kind, Box where, int detail)
{
    if (events->count < EVENTS_MAX)
        events->list[events->count++] = (Event){kind, where, detail};
}

#endif
