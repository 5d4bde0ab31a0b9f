#include "sound/sound.h"

#include <math.h>

/* The longest that a new note waits behind what has been sent. It must fill aplay's buffer. */
enum { LEAD_SAMPLES = SAMPLES_PER_SECOND / 20 };
/* A little longer than a frame, so that a game in motion is never woken for sound alone. */
static const double FEED_SECONDS = 0.02;
/* aplay plays only whole periods, so silence follows the last note to push its end out. */
static const double TAIL_SECONDS = 0.1;
static const double START_SECONDS = 1;

void sound_set_outlet(Sound *sound, Outlet outlet)
{
    if (outlet == sound->outlet)
        return;
    speaker_close(&sound->speaker);
    *sound = (Sound){.outlet = outlet};
}

void sound_rest(Sound *sound)
{
    speaker_close(&sound->speaker);
    *sound = (Sound){.outlet = sound->outlet, .has_failed = sound->has_failed};
}

static void hear(void *context, const Event *event)
{
    Sound *const sound = context;
    if (speaker_is_open(&sound->speaker))
        tunes_play_event(&sound->tunes, event, &sound->mixer);
}

Events sound_listener(Sound *sound)
{
    return (Events){.listen = hear, .context = sound};
}

void sound_tick(Sound *sound)
{
    tunes_tick(&sound->tunes);
}

static void want_bell(Sound *sound, double now)
{
    sound->bell_is_wanted = sound->outlet == OUTLET_BELL;
    sound->bell_time = now;
}

void sound_call(Sound *sound, double now)
{
    hear(sound, &(Event){.kind = EVENT_LEVEL_BEGUN});
    want_bell(sound, now);
}

void sound_lose_life(Sound *sound, double now)
{
    if (speaker_is_open(&sound->speaker))
        tunes_play_lost_life(&sound->tunes, &sound->mixer);
    want_bell(sound, now);
}

void sound_take_back(Sound *sound)
{
    sound->tunes = (Tunes){0};
    sound->bell_is_wanted = false;
}

static bool needs_feeding(const Sound *sound)
{
    return !mixer_is_silent(&sound->mixer) || sound->fed_until < sound->feed_ends;
}

static void feed(Sound *sound, double now)
{
    const double start = fmax(sound->fed_until, now);
    const int count = LEAD_SAMPLES - (int)((start - now) * SAMPLES_PER_SECOND);
    if (count <= 0)
        return;
    sound->fed_until = start + (double)count / SAMPLES_PER_SECOND;
    if (!mixer_is_silent(&sound->mixer))
        sound->feed_ends = sound->fed_until + TAIL_SECONDS;
    int16_t samples[LEAD_SAMPLES];
    mixer_take(&sound->mixer, samples, count);
    speaker_send(&sound->speaker, samples, count);
}

bool sound_tend(Sound *sound, double now, Error *error)
{
    if (sound->outlet != OUTLET_SPEAKER || sound->has_failed)
        return true;
    if (speaker_is_open(&sound->speaker)) {
        sound->has_failed = !speaker_check(&sound->speaker, error);
    } else {
        sound->has_failed = !speaker_open(&sound->speaker, error);
        sound->check_due = now + START_SECONDS;
    }
    if (!sound->has_failed && needs_feeding(sound))
        feed(sound, now);
    return !sound->has_failed;
}

double sound_next_time(const Sound *sound, double now)
{
    if (!speaker_is_open(&sound->speaker))
        return HUGE_VAL;
    if (needs_feeding(sound))
        return now + FEED_SECONDS;
    return now < sound->check_due ? sound->check_due : HUGE_VAL;
}

bool sound_take_bell(Sound *sound, double seen_until)
{
    const bool rings = sound->bell_is_wanted && sound->bell_time <= seen_until;
    if (rings)
        sound->bell_is_wanted = false;
    return rings;
}
