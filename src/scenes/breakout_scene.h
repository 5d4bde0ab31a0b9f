/* How breakout is shown. */
#ifndef SCENES_BREAKOUT_SCENE_H
#define SCENES_BREAKOUT_SCENE_H

#include "scenes/scene.h"

extern const Scene BREAKOUT_SCENE;

#endif
