#include "levels/pickup.h"

#include <stddef.h>

const PickupType PICKUPS[PICKUP_COUNT] = {
    [PICKUP_NONE] = {"none", "", '-', false, 0, 0, PICKUP_NONE},
    [PICKUP_WIDE] = {"wide", "wider paddle", 'W', false, 20, 12, PICKUP_NARROW},
    [PICKUP_MULTI] = {"multi", "balls split", 'M', false, 0, 14, PICKUP_NONE},
    [PICKUP_LASER] = {"laser", "paddle fires", 'L', false, 8, 10, PICKUP_NONE},
    [PICKUP_GLUE] = {"glue", "catch and aim", 'G', false, 15, 6, PICKUP_NONE},
    [PICKUP_SLOW] = {"slow", "slower balls", 'S', false, 12, 6, PICKUP_FAST},
    [PICKUP_PIERCE] = {"pierce", "cuts through", 'P', false, 7, 6, PICKUP_BLAST},
    [PICKUP_BLAST] = {"blast", "hits explode", 'B', false, 9, 7, PICKUP_PIERCE},
    [PICKUP_FLOOR] = {"floor", "a safety net", 'F', false, 15, 8, PICKUP_NONE},
    [PICKUP_LIFE] = {"life", "an extra life", '+', false, 0, 2, PICKUP_NONE},
    [PICKUP_POINTS] = {"points", "250 points", '$', false, 0, 12, PICKUP_NONE},
    [PICKUP_NARROW] = {"narrow", "narrow paddle", 'N', true, 10, 7, PICKUP_WIDE},
    [PICKUP_FAST] = {"fast", "faster balls", '>', true, 8, 7, PICKUP_SLOW},
};

void pickup_list_names(const char *names[PICKUP_COUNT + 1])
{
    for (int i = 0; i < PICKUP_COUNT; i++)
        names[i] = PICKUPS[i].name;
    names[PICKUP_COUNT] = NULL;
}
