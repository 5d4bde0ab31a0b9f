#include "games/breakout/lightning.h"

#include "games/breakout/bricks.h"

enum {
    PATIENCE_TICKS = 11 * TICKS_PER_SECOND,
    ENDGAME_PATIENCE_TICKS = 6 * TICKS_PER_SECOND,
    ENDGAME_BRICKS = 4,
    REPEAT_TICKS = 3 * TICKS_PER_SECOND, /* divided by the strikes so far */
    REPEAT_TICKS_MIN = 24,
    WARNING_TICKS = 45,
    BOLT_TICKS = 12,
};

void lightning_postpone(Breakout *game)
{
    const bool endgame = game->breakable_left <= ENDGAME_BRICKS;
    game->lightning_due = game->tick + (endgame ? ENDGAME_PATIENCE_TICKS : PATIENCE_TICKS);
    game->lightning_strikes = 0;
    game->lightning_target = NO_PLACE;
}

static int random_breakable(Breakout *game)
{
    int place = NO_PLACE;
    for (int to_pass = rng_below(&game->rng, game->breakable_left); to_pass >= 0;)
        to_pass -= brick_is_breakable(game->grid.bricks[++place]);
    return place;
}

void lightning_step(Breakout *game, const Events *events)
{
    if (game->tick + WARNING_TICKS < game->lightning_due || game->breakable_left == 0)
        return;
    if (game->lightning_target == NO_PLACE ||
        !brick_is_breakable(game->grid.bricks[game->lightning_target]))
        game->lightning_target = random_breakable(game);
    if (game->tick < game->lightning_due)
        return;

    events_add(events, EVENT_LIGHTNING, grid_brick_box(&game->grid, game->lightning_target), 0);
    bricks_strike(game, game->lightning_target, BLOW_UNEARNED, events);
    game->lightning_scar = game->lightning_target;
    game->lightning_fades = game->tick + BOLT_TICKS;
    game->lightning_target = NO_PLACE;
    const int wait = max_int(REPEAT_TICKS / ++game->lightning_strikes, REPEAT_TICKS_MIN);
    game->lightning_due = game->tick + (uint32_t)wait;
}
