/* What each event sounds like. */
#ifndef SOUND_TUNES_H
#define SOUND_TUNES_H

#include "core/events.h"
#include "sound/mixer.h"

/* Start from {0}. The waits count down in ticks, so a pause ends no combo. */
typedef struct {
    int combo;      /* steps up the scale */
    int combo_wait; /* until it is over */
    int repeat_waits[EVENT_KIND_COUNT];
} Tunes;

void tunes_tick(Tunes *tunes);
/* An event that has no tune is silent. */
void tunes_play_event(Tunes *tunes, const Event *event, Mixer *mixer);
void tunes_play_lost_life(Tunes *tunes, Mixer *mixer);

#endif
