/* What the loop asks of the program that it runs, and tells it. */
#ifndef TERM_CLIENT_H
#define TERM_CLIENT_H

#include "term/display.h"
#include "term/input.h"

typedef enum {
    PICTURE_PLAIN,   /* without effects */
    PICTURE_REDUCED, /* with effects, in at most 256 colours */
    PICTURE_FULL,    /* in 24-bit colour */
} PictureLevel;
enum { PICTURE_LEVEL_COUNT = PICTURE_FULL + 1 };

/* Settings and the terminal have a say too, so `drawn` may be above or below the link's level. */
typedef struct {
    PictureLevel drawn;
    PictureLevel richest; /* that would be drawn over the fastest link */
} PictureUse;

/* What the loop has found out about the terminal. */
typedef struct {
    TerminalType type;
    bool reports_releases;
    PictureLevel link_level; /* the richest that the link carries */
    int lag_ticks;
    bool is_stalled;       /* nothing reaches the screen, and keys come late */
    double unseen_seconds; /* of the latest play, not yet known to have reached the screen */
} TerminalFacts;

typedef enum { REACT_NOT, REACT_REDRAW, REACT_TICK_NOW } Reaction;
/* A resting client gets no ticks, and costs nothing until the next input. */
typedef enum { CLIENT_RESTING, CLIENT_MOVING, CLIENT_FINISHED } ClientState;

typedef struct {
    double next_time; /* to be tended again at the latest */
    bool redraws, rings_bell;
} Tending;

typedef struct {
    void *context;
    Reaction (*input)(void *context, const Input *input);
    void (*tick)(void *context, double time);
    Look (*look)(const void *context);
    PictureUse (*picture_use)(const void *context); /* of the frame just painted */
    void (*paint)(void *context, Canvas *canvas);
    ClientState (*state)(const void *context);
    /* Called before every sleep, and so after any frame: for work that must not delay one. */
    Tending (*tend)(void *context, double now);
    /* The program is being suspended, or has been stopped: a game should pause. */
    void (*interrupt)(void *context);
    /* TerminalFacts.is_stalled has become true. */
    void (*stall)(void *context);
    /* The last call. It comes before the terminal is restored, which can take a while. */
    void (*finish)(void *context);

    TerminalFacts *facts; /* the loop keeps these up to date */
    int frames_per_second;
    bool may_suspend;
    double idle_seconds_max;       /* without input; HUGE_VAL for no limit */
    Size picture_max;              /* a larger window has blank margins */
    double input_bytes_per_second; /* a flood is read no faster; HUGE_VAL for no limit */
} LoopClient;

#endif
