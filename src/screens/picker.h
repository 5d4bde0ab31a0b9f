/* Chooses a pack and a level, with a preview. */
#ifndef SCREENS_PICKER_H
#define SCREENS_PICKER_H

#include "ui/app.h"

/* What a choice is for. The picker stays open under whatever these open, and shows their errors. */
typedef struct {
    const char *heading;
    bool (*take_pack)(App *app, const Pack *pack, int level, Error *error);
    bool (*take_new_name)(App *app, const char *name, Error *error); /* NULL to offer no new pack */
    bool shows_progress; /* and offers each pack's map */
} PickerUse;

/* The use outlives the picker. */
void picker_open(App *app, const PickerUse *use);

#endif
