/* How endless and the daily game are shown: as breakout, with warnings of what is coming. */
#ifndef SCENES_ENDLESS_SCENE_H
#define SCENES_ENDLESS_SCENE_H

#include "scenes/scene.h"

extern const Scene ENDLESS_SCENE, DAILY_SCENE;

#endif
