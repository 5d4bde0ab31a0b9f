#include "play/game_list.h"

#include <string.h>

#include "games/breakout/breakout.h"
#include "games/flappy/flappy.h"
#include "games/juggle/juggle.h"
#include "games/rush/rush.h"

const GameEntry GAME_LIST[GAME_COUNT] = {
    [CABINET_BREAKOUT] = {"breakout", "Breakout", "Break every brick, and catch what falls",
                          &BREAKOUT, &BREAKOUT_SCENE, "serves", "mouse", true, true},
    [CABINET_JUGGLE] = {"juggle", "Juggle", "Keep three balls in the air, for ever", &JUGGLE,
                        &JUGGLE_SCENE, NULL, "drag the mouse", false, false},
    [CABINET_FLAPPY] = {"flappy", "Flappy", "Collect berries, with no way to lose", &FLAPPY,
                        &FLAPPY_SCENE, "flaps", NULL, false, false},
    [CABINET_RUSH] = {"rush", "Flappy rush", "Berries, thorns and three lives", &RUSH, &RUSH_SCENE,
                      "flaps", NULL, false, true},
};

const GameEntry *game_list_find(const char *name)
{
    for (int i = 0; i < GAME_COUNT; i++)
        if (strcmp(GAME_LIST[i].name, name) == 0)
            return &GAME_LIST[i];
    return NULL;
}
