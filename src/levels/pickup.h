/* The pickups that bricks drop. One table serves the rules, the level format, the HUD and help. */
#ifndef LEVELS_PICKUP_H
#define LEVELS_PICKUP_H

#include <stdbool.h>

typedef enum {
    PICKUP_NONE,
    PICKUP_WIDE,
    PICKUP_MULTI,
    PICKUP_LASER,
    PICKUP_GLUE,
    PICKUP_SLOW,
    PICKUP_PIERCE,
    PICKUP_BLAST,
    PICKUP_FLOOR,
    PICKUP_LIFE,
    PICKUP_POINTS,
    PICKUP_NARROW,
    PICKUP_FAST,
    PICKUP_COUNT
} Pickup;

typedef struct {
    const char *name;
    const char *effect;
    char letter;
    bool bad;
    int seconds;    /* 0 for one that acts once */
    int weight;     /* its share of the pickups that fall at random */
    Pickup cancels; /* the one that cannot be active with it */
} PickupType;

extern const PickupType PICKUPS[PICKUP_COUNT];

/* Lists their names, and a NULL after them. */
void pickup_list_names(const char *names[PICKUP_COUNT + 1]);

#endif
