#include "games/breakout/trial.h"

#include <stdlib.h>

#include "games/breakout/breakout.h"

enum { STALL_TICKS_MAX = 300 * TICKS_PER_SECOND, TOTAL_TICKS_MAX = 3600 * TICKS_PER_SECOND };

Trial trial_play(const GameSetup *setup)
{
    if (pack_next_playable(setup->pack, setup->level) != setup->level)
        return (Trial){.result = TRIAL_EMPTY};

    Breakout *const game = game_start(&BREAKOUT, setup);
    Trial trial = {0};
    Pilot pilot = {0};
    while (game->stage != STAGE_CLEARED && game->tick < TOTAL_TICKS_MAX &&
           game->tick - game->last_damage < STALL_TICKS_MAX) {
        const Command command = BREAKOUT.autopilot(game, &pilot);

        game->spare_lives = SPARE_LIVES;
        BREAKOUT.step(game, &command, &(Events){0});
    }
    trial.result = game->stage == STAGE_CLEARED ? TRIAL_CLEARED : TRIAL_STUCK;
    trial.seconds = game->tick * TICK_SECONDS;
    trial.tally = game->tally;
    trial.score = game->score;
    free(game);
    return trial;
}
