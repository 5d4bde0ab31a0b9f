/* The event loop: sleeps in poll() until a key, the timer or a signal, steps its client at 60 Hz,
 * and sends a frame whenever there is a new one and the link can take it. Output never blocks it.
 */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "term/display.h"
#include "term/input.h"

/* What the loop has found out about the terminal. */
typedef struct {
    TerminalType type;
    bool reports_releases;
    bool slow_link; /* too slow for effects */
    int lag_ticks;
} TerminalFacts;

typedef enum { REACT_NOT, REACT_REDRAW, REACT_TICK_NOW } Reaction;
/* A resting client gets no ticks, and costs nothing until the next input. */
typedef enum { CLIENT_RESTING, CLIENT_MOVING, CLIENT_FINISHED } ClientState;

typedef struct {
    void *context;
    Reaction (*input)(void *context, const Input *input);
    void (*tick)(void *context, double time);
    Look (*look)(const void *context);
    void (*paint)(void *context, Canvas *canvas);
    ClientState (*state)(const void *context);
    /* The program is being suspended, or has been stopped: a game should pause. */
    void (*interrupt)(void *context);
    /* The last call. It comes before the terminal is restored, which can take a while. */
    void (*finish)(void *context);

    TerminalFacts *facts; /* the loop keeps these up to date */
    int frames_per_second;
    bool may_suspend;
    double idle_seconds_max;       /* without input; HUGE_VAL for no limit */
    Size picture_max;              /* a larger window has blank margins */
    double input_bytes_per_second; /* a flood is read no faster; HUGE_VAL for no limit */
} LoopClient;

typedef enum { LOOP_FINISHED, LOOP_IDLED_OUT, LOOP_UNUSABLE_TERMINAL } LoopEnd;

/* If a signal ended the loop, signals_ending() says which. */
LoopEnd loop_run(const LoopClient *client, Error *error);

#endif
