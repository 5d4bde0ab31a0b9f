/* The arcade's games. A new one needs its rules, its scene and an entry here. */
#ifndef PLAY_GAME_LIST_H
#define PLAY_GAME_LIST_H

#include "core/game.h"
#include "scenes/scene.h"

typedef enum {
    CABINET_BREAKOUT,
    CABINET_JUGGLE,
    CABINET_FLAPPY,
    CABINET_RUSH,
    GAME_COUNT
} CabinetId;

typedef struct {
    const char *name, *title, *blurb;
    const Game *game;
    const Scene *scene;
    const char *action; /* what Space does, or NULL */
    const char *mouse;  /* how the mouse steers, or NULL in a game with no paddle */
    bool has_levels, has_scores;
} GameEntry;

extern const GameEntry GAME_LIST[GAME_COUNT];

/* By exact name; or NULL. */
const GameEntry *game_list_find(const char *name);

#endif
