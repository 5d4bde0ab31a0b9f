/* Listens to a game, and keeps the speaker fed a little ahead of the clock while there is anything
 * to hear. Listening only takes notes; the work is done in sound_tend(), between frames. */
#ifndef SOUND_SOUND_H
#define SOUND_SOUND_H

#include "sound/speaker.h"
#include "sound/tunes.h"

/* The terminal's bell is for a player who is not at this machine. */
typedef enum { OUTLET_NONE, OUTLET_BELL, OUTLET_SPEAKER } Outlet;

/* {0} has no outlet. */
typedef struct {
    Outlet outlet;
    Tunes tunes;
    Mixer mixer;
    Speaker speaker;
    bool has_failed;  /* the speaker is left alone until the outlet is chosen anew */
    double check_due; /* when to look whether aplay found a device */
    double fed_until; /* when what has been sent will have been played */
    double feed_ends; /* when the silence that follows the last note will have been */
    bool bell_is_wanted;
    double bell_time; /* of the lost life */
} Sound;

/* A change cuts off what is sounding, and ends aplay. */
void sound_set_outlet(Sound *sound, Outlet outlet);
/* Cuts off what is sounding and ends aplay, until the next tending. It leaves nothing to free. */
void sound_rest(Sound *sound);

/* For a game's step, which sound_tick() comes before. */
Events sound_listener(Sound *sound);
void sound_tick(Sound *sound);
/* Something wants the attention of a player who may be looking elsewhere. */
void sound_call(Sound *sound, double now);
void sound_lose_life(Sound *sound, double now);
/* What has just happened has been taken back. */
void sound_take_back(Sound *sound);

/* False, once, if the speaker has failed. */
bool sound_tend(Sound *sound, double now, Error *error);
/* When to tend it again at the latest; HUGE_VAL in silence. */
double sound_next_time(const Sound *sound, double now);
/* Whether to ring the bell. It waits until the player has seen the loss, which is then final. */
bool sound_take_bell(Sound *sound, double seen_until);

#endif
