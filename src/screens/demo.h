/* A game that plays itself for ever behind the title. */
#ifndef SCREENS_DEMO_H
#define SCREENS_DEMO_H

#include "levels/pack.h"
#include "play/match.h"
#include "ui/app.h"

/* Start from {0}. */
typedef struct {
    Match match; /* its state is NULL until there is a game to show */
    Pack pack;
} Demo;

/* Changes to that game, unless it shows already or its levels cannot be read. */
void demo_show(Demo *demo, App *app, const GameEntry *entry);
void demo_step(Demo *demo, App *app);
/* It fills the room, whose first `covered_rows` the logo will hide. */
void demo_arrange(Demo *demo, const Canvas *canvas, Area room, int covered_rows);
void demo_free(Demo *demo);

#endif
