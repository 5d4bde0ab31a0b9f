#include "play/game_list.h"

#include <string.h>

#include "base/memory.h"
#include "games/breakout/breakout.h"
#include "games/duel/duel.h"
#include "games/endless/endless.h"
#include "games/flappy/flappy.h"
#include "games/juggle/juggle.h"
#include "games/rush/rush.h"
#include "scenes/breakout_scene.h"
#include "scenes/duel_scene.h"
#include "scenes/endless_scene.h"
#include "scenes/flappy_scene.h"
#include "scenes/juggle_scene.h"
#include "scenes/rush_scene.h"

const GameEntry GAME_LIST[] = {
    {.name = "breakout",
     .title = "Breakout",
     .summary = "Break every brick, and catch what falls",
     .title_place = 1,
     .game = &BREAKOUT,
     .scene = &BREAKOUT_SCENE,
     .action = "serves",
     .mouse = "mouse",
     .has_levels = true,
     .has_scores = true},
    {.name = "juggle",
     .title = "Juggle",
     .summary = "Keep three balls in the air, for ever",
     .game = &JUGGLE,
     .scene = &JUGGLE_SCENE,
     .mouse = "drag the mouse"},
    {.name = "flappy",
     .title = "Flappy",
     .summary = "Collect berries, with no way to lose",
     .game = &FLAPPY,
     .scene = &FLAPPY_SCENE,
     .action = "flaps"},
    {.name = "rush",
     .title = "Rush",
     .summary = "Stages, medals and three lives",
     .title_place = 4,
     .game = &RUSH,
     .scene = &RUSH_SCENE,
     .action = "flaps",
     .has_scores = true},
    {.name = "endless",
     .title = "Endless",
     .summary = "Hold off a wall that keeps coming",
     .title_place = 3,
     .game = &ENDLESS,
     .scene = &ENDLESS_SCENE,
     .action = "serves",
     .mouse = "mouse",
     .has_scores = true},
    {.name = "daily",
     .title = "Daily",
     .summary = "Three minutes, the same for everyone",
     .title_place = 2,
     .game = &DAILY,
     .scene = &DAILY_SCENE,
     .action = "serves",
     .mouse = "mouse",
     .has_scores = true,
     .is_daily = true},
    {.name = "duel",
     .title = "Duel",
     .summary = "Bury a rival under rows of bricks",
     .game = &DUEL,
     .scene = &DUEL_SCENE,
     .rivalry = {.seats_max = 2, .rounds_to_win = 2, .practice_seats = 2},
     .action = "serves",
     .mouse = "mouse"},
    {.name = "race",
     .title = "Race",
     .summary = "Be the last of up to eight birds",
     .game = &RACE,
     .scene = &RACE_SCENE,
     .rivalry = {.seats_max = 8, .rounds_to_win = 1, .practice_seats = 4, .gathering_seconds = 6},
     .action = "flaps"},
};

const int GAME_COUNT = COUNT_OF(GAME_LIST);

const GameEntry *game_list_find(const char *name)
{
    for (int i = 0; i < GAME_COUNT; i++)
        if (strcmp(GAME_LIST[i].name, name) == 0)
            return &GAME_LIST[i];
    return NULL;
}

bool game_list_is_daily(const char *name)
{
    const GameEntry *const entry = game_list_find(name);
    return entry && entry->is_daily;
}

const GameEntry *game_list_with_levels(void)
{
    const GameEntry *entry = GAME_LIST;
    while (!entry->has_levels)
        entry++;
    return entry;
}

const char *game_list_usual_pack(bool pure)
{
    return pure ? "classic" : "campaign";
}
