/* How flappy is shown. */
#ifndef SCENES_FLAPPY_SCENE_H
#define SCENES_FLAPPY_SCENE_H

#include "scenes/scene.h"

extern const Scene FLAPPY_SCENE;

#endif
