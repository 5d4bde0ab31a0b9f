/* Rush's pages of help. */
#ifndef SCENES_BIRD_RUSH_LEGENDS_H
#define SCENES_BIRD_RUSH_LEGENDS_H

#include "scenes/scene.h"

extern const Legend RUSH_LEGENDS[], RACE_LEGENDS[];

#endif
