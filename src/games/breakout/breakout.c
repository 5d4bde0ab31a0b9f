#include "games/breakout/breakout.h"

#include "games/breakout/pilot.h"
#include "games/breakout/saving.h"
#include "games/breakout/stages.h"

static GameStatus status(const void *state)
{
    static const Phase PHASES[] = {[STAGE_SERVING] = PHASE_WAITING, [STAGE_RALLY] = PHASE_PLAYING,
                                   [STAGE_CLEARED] = PHASE_PLAYING, [STAGE_ENDING] = PHASE_PLAYING,
                                   [STAGE_WON] = PHASE_WON,         [STAGE_LOST] = PHASE_LOST};
    const Breakout *const game = state;
    const bool is_cleared = game->stage == STAGE_CLEARED;
    return (GameStatus){.phase = PHASES[game->stage],
                        .score = game->score,
                        .lives = game->spare_lives,
                        .level = game->setup.level,
                        .stars = is_cleared ? tally_stars(&game->tally) : 0,
                        .level_score = is_cleared ? game->score - game->tally.score_before : 0};
}

const Game BREAKOUT = {
    .state_size = sizeof(Breakout),
    .start = stages_start,
    .step = stages_step,
    .autopilot = breakout_autopilot,
    .status = status,
    .archive = saving_archive,
    .paddle_step = PADDLE_STEP,
    .tap_ticks = 8,
};
