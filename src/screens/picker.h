/* Chooses a pack and a level, with a preview. */
#ifndef SCREENS_PICKER_H
#define SCREENS_PICKER_H

#include "ui/app.h"

typedef enum { PICK_TO_PLAY, PICK_TO_EDIT } PickerPurpose;

void picker_open(App *app, PickerPurpose purpose);

#endif
