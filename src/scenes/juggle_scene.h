/* How juggle is shown. */
#ifndef SCENES_JUGGLE_SCENE_H
#define SCENES_JUGGLE_SCENE_H

#include "scenes/scene.h"

extern const Scene JUGGLE_SCENE;

#endif
