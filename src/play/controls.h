/* Gathers keys and mouse into one Command a tick. */
#ifndef PLAY_CONTROLS_H
#define PLAY_CONTROLS_H

#include "core/game.h"
#include "scenes/viewport.h"
#include "term/input.h"
#include "term/steering.h"
#include "ui/app.h"

typedef struct {
    const Game *game;
    Steering steering;
    int steering_codes[2]; /* Input.code of the keys that last went left and right */
    bool action;

    bool mouse_leads;
    bool mouse_down;
    double mouse_pressed; /* when */
    double tap_ends;      /* until when a tap stands for a held button */
    int mouse_column;
    int mouse_rest_column; /* where it lay before it began to move */
    double mouse_moved;    /* when */
} Controls;

Controls controls_new(const Game *game);
SteeringMode controls_mode_for(const App *app);
void controls_set_mode(Controls *controls, SteeringMode mode);
/* Lets go of everything, for when releases may be missed. */
void controls_release(Controls *controls);

/* Returns whether the input changes what the next tick does. */
bool controls_input(Controls *controls, const Input *input, const Viewport *view);
Command controls_tick(Controls *controls, double time, const Viewport *view);
bool controls_are_active(const Controls *controls, double time);

#endif
