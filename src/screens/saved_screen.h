/* The saved runs, to continue or to end. */
#ifndef SCREENS_SAVED_SCREEN_H
#define SCREENS_SAVED_SCREEN_H

#include "store/runs.h"
#include "ui/app.h"

/* The screen closes if this succeeds, and shows the error if not. */
typedef bool RunTaker(App *app, const SavedRun *run, Error *error);

/* With only one run, it is taken at once. */
void saved_screen_open(App *app, RunTaker *take);

#endif
