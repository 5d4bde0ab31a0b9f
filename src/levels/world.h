/* The places where a level can be set. Each has a backdrop, and none changes play. */
#ifndef LEVELS_WORLD_H
#define LEVELS_WORLD_H

#include "base/error.h"

typedef enum {
    WORLD_UNNAMED,
    WORLD_DUSK,
    WORLD_REEF,
    WORLD_GROVE,
    WORLD_FORGE,
    WORLD_ORBIT,
    WORLD_AURORA,
    WORLD_COUNT
} World;

/* As a level file spells it. */
const char *world_name(World world);
bool world_read(const char *name, World *world, Error *error);
/* For the level at that index in a pack that names none. */
World world_by_number(int index);

#endif
