/* Chooses a pack and a level, with a preview. */
#ifndef APP_PICKER_H
#define APP_PICKER_H

#include "app/app.h"

typedef enum { PICK_TO_PLAY, PICK_TO_EDIT } PickerPurpose;

void picker_open(App *app, PickerPurpose purpose);

#endif
