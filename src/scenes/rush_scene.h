/* How rush is shown. */
#ifndef SCENES_RUSH_SCENE_H
#define SCENES_RUSH_SCENE_H

#include "scenes/scene.h"

extern const Scene RUSH_SCENE, RACE_SCENE;

#endif
