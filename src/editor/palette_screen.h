/* Gives the keys to the palette. The editor below paints it. */
#ifndef EDITOR_PALETTE_SCREEN_H
#define EDITOR_PALETTE_SCREEN_H

#include "editor/state.h"

void palette_screen_open(Editor *editor);

#endif
