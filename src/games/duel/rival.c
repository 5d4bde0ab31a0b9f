#include "games/duel/rival.h"

/* These are for the clumsiest. */
static const double MISJUDGEMENT = 50; /* units */
static const double REACTION_TICKS = 44;
/* Above this it no longer hurries, as a held key does. */
static const double HURRYING_CLUMSINESS_MAX = 0.4;

Command rival_steer(const Breakout *court, Pilot *pilot)
{
    const double old_goal = pilot->goal_x;
    Command command = BREAKOUT.autopilot(court, pilot);
    if (pilot->goal_x != old_goal && pilot->goal_x != court->paddle.x) {
        pilot->goal_x += MISJUDGEMENT * pilot->clumsiness * rng_scatter(&pilot->luck);
        if (court->tick >= pilot->reacts_at)
            pilot->reacts_at = court->tick + (uint32_t)(REACTION_TICKS * pilot->clumsiness);
    }
    if (court->tick < pilot->reacts_at)
        command.move = 0;
    else if (pilot->clumsiness > HURRYING_CLUMSINESS_MAX)
        command.move = clamp_int(command.move, -1, 1);
    return command;
}
