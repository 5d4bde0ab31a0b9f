/* Turns notes into samples. It has no I/O and no clock: time passes as samples are taken. */
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include <stdbool.h>
#include <stdint.h>

#include "core/rng.h"

enum { SAMPLES_PER_SECOND = 22050, VOICES_MAX = 32 };

typedef enum { TIMBRE_PURE, TIMBRE_CHIME, TIMBRE_REED, TIMBRE_NOISE } Timbre;

/* It swells from silence and dies away to it, so that neither end clicks. */
typedef struct {
    Timbre timbre;
    double pitch, slide;   /* in semitones: above middle C, and from its start to its end */
    double delay, seconds; /* until it starts, and from then on */
    double volume;         /* up to 1 */
} Note;

typedef struct {
    Note note;
    int age;                     /* in samples */
    double phase;                /* from 0 to 1 in each cycle */
    double noise_from, noise_to; /* the levels that this cycle of noise lies between */
} Voice;

/* {0} is silent. */
typedef struct {
    Voice voices[VOICES_MAX];
    int voice_count;
    Rng noise;
} Mixer;

/* With every voice busy the note is left out, since cutting another short would click. */
void mixer_add(Mixer *mixer, Note note);
bool mixer_is_silent(const Mixer *mixer);
void mixer_take(Mixer *mixer, int16_t *samples, int count);

#endif
