/* The top row of every game. */
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "draw/canvas.h"

typedef struct {
    int64_t score, best;
    int multiplier;
    int lives;
    const char *pilot; /* who is playing, if not the player */
    char place[24];    /* the level, or whatever else the game must always show */
    const char *title; /* shown after it if there is room */
    int power_seconds[PICKUP_COUNT];
} Hud;

void hud_paint(Canvas *canvas, const Hud *hud);

#endif
