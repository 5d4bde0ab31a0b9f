/* The lines between the bricks and the paddle: controls, credit, countdown and saved run. */
#ifndef PLAY_CAPTIONS_H
#define PLAY_CAPTIONS_H

#include "play/run.h"
#include "term/steering.h"

enum { COUNTDOWN_TICKS = TICKS_PER_SECOND };

typedef struct {
    bool shows_controls;
    SteeringMode steering;
    int countdown_ticks;
    const SavedRun *offer; /* or NULL */
} Captions;

/* Whether they show the level's title, so that the HUD need not. */
bool captions_name_the_level(const Run *run, const Canvas *canvas);
void captions_paint(const Captions *captions, const Run *run, Canvas *canvas);

#endif
