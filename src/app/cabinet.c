#include "app/cabinet.h"

#include <string.h>

#include "games/breakout/breakout.h"
#include "games/flappy.h"
#include "games/juggle.h"
#include "games/rush.h"

const Cabinet CABINETS[CABINET_COUNT] = {
    [CABINET_BREAKOUT] = {"breakout", "Breakout", "Break every brick, and catch what falls",
                          &BREAKOUT, &BREAKOUT_SCENE, "serves", "mouse", true, true},
    [CABINET_JUGGLE] = {"juggle", "Juggle", "Keep three balls in the air, for ever", &JUGGLE,
                        &JUGGLE_SCENE, NULL, "drag the mouse", false, false},
    [CABINET_FLAPPY] = {"flappy", "Flappy", "Collect berries, with no way to lose", &FLAPPY,
                        &FLAPPY_SCENE, "flaps", NULL, false, false},
    [CABINET_RUSH] = {"rush", "Flappy rush", "Berries, thorns and three lives", &RUSH, &RUSH_SCENE,
                      "flaps", NULL, false, true},
};

const Cabinet *cabinet_find(const char *name)
{
    for (int i = 0; i < CABINET_COUNT; i++)
        if (strcmp(CABINETS[i].name, name) == 0)
            return &CABINETS[i];
    return NULL;
}
