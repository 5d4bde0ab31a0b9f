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

void hud_paint(Canvas *canvas, const Hud *hud);

#endif
