/* The places where a level can be set. Each has a backdrop, and none changes play. */
#ifndef LEVELS_WORLD_H
#define LEVELS_WORLD_H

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

#endif
