/* The screen on which every game is played. Pause, restart, stop, hints, the HUD and autoplay are
 * written here once, above the Game interface. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/controls.h"
#include "play/run.h"

enum { COUNTDOWN_TICKS = TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Run run;
    Controls controls;
    bool is_test; /* of a level in the editor, to which it goes straight back */
    int countdown_ticks;
    int settling_ticks; /* for which the picture may still change by itself */
    int hint_ticks;
    SavedRun offer; /* a saved run of this pack, until play begins; name is NULL without one */
} Play;

/* Starts a game; one with levels gets the usual pack. */
void play_open(App *app, const GameEntry *entry);
/* These take the pack over. `level` counts from 0. */
bool play_open_pack(App *app, Pack pack, int level, Error *error);
void play_open_test(App *app, Pack pack);
bool play_open_saved(App *app, const SavedRun *saved, Error *error);

/* The name of the pack that breakout plays unless told otherwise. */
const char *play_usual_pack(bool pure);

bool play_is_on_autopilot(const Play *play);
SteeringMode play_steering_mode(const Play *play);

void play_restart(Play *play, int level);
void play_take_offer(Play *play);
/* Holds a game that is in full flight for a second, so that the player can find the ball. */
void play_count_down(Play *play);

#endif
