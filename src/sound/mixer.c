#include "sound/mixer.h"

#include <assert.h>
#include <math.h>

static const double MIDDLE_C_HERTZ = 261.63;
static const double ATTACK_SECONDS = 0.004;
/* Of full scale: what the sum of any number of voices stays under. */
static const double LOUDNESS_MAX = 0.6;

void mixer_add(Mixer *mixer, Note note)
{
    assert(note.seconds > 0);
    if (mixer->voice_count < VOICES_MAX)
        mixer->voices[mixer->voice_count++] = (Voice){.note = note};
}

bool mixer_is_silent(const Mixer *mixer)
{
    return mixer->voice_count == 0;
}

static double wave(const Voice *voice)
{
    const double angle = 2 * M_PI * voice->phase;
    switch (voice->note.timbre) {
    case TIMBRE_CHIME: return 0.8 * sin(angle) + 0.2 * sin(2 * angle);
    case TIMBRE_REED: return sin(angle) + sin(3 * angle) / 4 + sin(5 * angle) / 10;
    case TIMBRE_NOISE:
        return voice->noise_from + (voice->noise_to - voice->noise_from) * voice->phase;
    default: return sin(angle);
    }
}

static double seconds_sounded(const Voice *voice)
{
    return (double)voice->age / SAMPLES_PER_SECOND - voice->note.delay;
}

static double next_level(Voice *voice, Rng *noise)
{
    const Note *const note = &voice->note;
    const double seconds = seconds_sounded(voice);
    voice->age++;
    if (seconds < 0)
        return 0;
    const double progress = seconds / note->seconds;
    const double envelope = fmin(seconds / ATTACK_SECONDS, 1) * (1 - progress) * (1 - progress);
    const double hertz = MIDDLE_C_HERTZ * exp2((note->pitch + note->slide * progress) / 12);
    voice->phase += hertz / SAMPLES_PER_SECOND;
    if (voice->phase >= 1) {
        voice->phase -= 1;
        voice->noise_from = voice->noise_to;
        voice->noise_to = rng_below(noise, 201) / 100.0 - 1;
    }
    return note->volume * envelope * wave(voice);
}

void mixer_take(Mixer *mixer, int16_t *samples, int count)
{
    for (int i = 0; i < count; i++) {
        double sum = 0;
        for (int j = mixer->voice_count - 1; j >= 0; j--) {
            Voice *const voice = &mixer->voices[j];
            sum += next_level(voice, &mixer->noise);
            if (seconds_sounded(voice) >= voice->note.seconds)
                *voice = mixer->voices[--mixer->voice_count];
        }
        /* tanh leaves a quiet sum as it is, and rounds a loud one off where it would clip. */
        samples[i] = (int16_t)lrint(INT16_MAX * LOUDNESS_MAX * tanh(sum));
    }
}
