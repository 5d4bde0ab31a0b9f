/* The top row of every game. */
#ifndef SCENES_HUD_H
#define SCENES_HUD_H

#include "draw/canvas.h"
#include "levels/pickup.h"

typedef struct {
    int64_t score, best;
    int multiplier;
    int lives;
    bool is_on_autopilot;
    const char *unranked;  /* why the score will not count, or NULL */
    char readout[24];      /* the level, or whatever else the game must always show */
    bool readout_is_aside; /* it matters little, so it is dim and at the edge */
    const char *title;     /* shown after it if there is room */
    int pickup_seconds[PICKUP_COUNT];
} Hud;

/* One player's part of the row, where several play. */
typedef struct {
    Hud hud;
    const char *name;
    Hue hue;
    int wins, rounds_to_win;
} SeatHud;

void hud_paint(Canvas *canvas, const Hud *hud);
/* Each seat has its own readout, unless there is a shared one. */
void hud_paint_seats(Canvas *canvas, const SeatHud *seats, int count, const char *shared_readout);
/* A few words under the row's right end, and how many are watching. Either may be nothing. */
void hud_paint_note(Canvas *canvas, const char *note, int watchers);

#endif
