/* The arcade's games. A new one needs its rules, its scene and an entry here. */
#ifndef APP_CABINET_H
#define APP_CABINET_H

#include "core/game.h"
#include "draw/scene.h"

typedef enum {
    CABINET_BREAKOUT,
    CABINET_JUGGLE,
    CABINET_FLAPPY,
    CABINET_RUSH,
    CABINET_COUNT
} CabinetId;

typedef struct {
    const char *name, *title, *blurb;
    const Game *game;
    const Scene *scene;
    const char *action; /* what Space does, or NULL */
    const char *mouse;  /* how the mouse steers, or NULL in a game with no paddle */
    bool has_levels, has_scores;
} Cabinet;

extern const Cabinet CABINETS[CABINET_COUNT];

/* By exact name; or NULL. */
const Cabinet *cabinet_find(const char *name);

#endif
