/* What happens during a tick, told as it happens, so that there is no list to overflow. Nothing
 * that a listener does feeds back into play. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/geometry.h"

typedef enum {
    EVENT_BRICK_HIT,    /* it still stands; detail: its BrickColour */
    EVENT_BRICK_BROKEN, /* likewise */
    EVENT_BRICK_GROWN,  /* likewise */
    EVENT_EXPLOSION,
    EVENT_LIGHTNING,
    EVENT_PADDLE_HIT,
    EVENT_PADDLE_STRUCK, /* by a creature's bolt */
    EVENT_CREATURE_HIT,
    EVENT_CREATURE_BEATEN, /* for good, or into its next behaviour */
    EVENT_PORTAL,          /* where a ball came out */
    EVENT_LAST_BLOW,       /* the one that cleared the level */
    EVENT_PICKUP_CAUGHT,   /* detail: the Pickup */
    EVENT_BERRY_EATEN,     /* detail: 1 if golden, or a power-up */
    EVENT_SCORED,          /* detail: the points; these add up to the score */
    EVENT_BALL_LOST,
    EVENT_BIRD_HURT,
    EVENT_LEVEL_CLEARED,
    EVENT_LEVEL_BEGUN,
    EVENT_MEDAL_EARNED, /* detail: the Medal */
    EVENT_ROW_SENT,
    EVENT_ROW_BLOCKED,
    EVENT_ROW_THREATENS,
} EventKind;

enum { EVENT_KIND_COUNT = EVENT_ROW_THREATENS + 1 };

typedef struct {
    EventKind kind;
    Box where;
    int detail;
} Event;

/* {0} has no listener. */
typedef struct {
    void (*listen)(void *context, const Event *event);
    void *context;
} Events;

static inline void events_add(const Events *events, EventKind kind, Box where, int detail)
{
    if (events->listen)
        events->listen(events->context, &(Event){.kind = kind, .where = where, .detail = detail});
}

#endif
