/* How a game is shown. A scene only reads the game's state and paints memory. */
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "scenes/effects.h"
#include "scenes/hud.h"

typedef struct {
    /* Paints the room, and returns where the field went. `effects` is NULL when they are off. */
    Viewport (*paint)(const void *state, const Effects *effects, Canvas *canvas, Rect room);
    /* Adds what is particular to this game. */
    void (*describe)(const void *state, Hud *hud);
    /* Adds a tick's effects that no event announces. May be NULL. */
    void (*decorate)(const void *state, Effects *effects);
} Scene;

extern const Scene BREAKOUT_SCENE, JUGGLE_SCENE, FLAPPY_SCENE, RUSH_SCENE;

#endif
