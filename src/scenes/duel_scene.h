/* How one side of a duel is shown. */
#ifndef SCENES_DUEL_SCENE_H
#define SCENES_DUEL_SCENE_H

#include "scenes/scene.h"

extern const Scene DUEL_SCENE;

#endif
