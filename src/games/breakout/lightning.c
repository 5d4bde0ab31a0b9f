#include "games/breakout/lightning.h"

#include "games/breakout/bricks.h"
#include "games/breakout/creatures.h"
#include "levels/reach.h"

enum {
    /* With no brick broken for this long, what is left is as good as out of reach. */
    PATIENCE_TICKS = 20 * TICKS_PER_SECOND,
    SHORT_PATIENCE_TICKS = 7 * TICKS_PER_SECOND, /* for stragglers, and bricks that are sealed in */
    STRAGGLERS_MAX = 3,
    BROKEN_PER_STRAGGLER = 12,
    REPEAT_TICKS = 3 * TICKS_PER_SECOND, /* divided by the strikes so far */
    REPEAT_TICKS_MIN = 24,
    WARNING_TICKS = 45,
    BOLT_TICKS = 12,
};

void lightning_postpone(Breakout *game)
{
    game->lightning_due = game->tick + PATIENCE_TICKS;
    game->lightning_strikes = 0;
    game->lightning_target = NO_PLACE;
}

static bool is_only_remnant_left(const Breakout *game)
{
    const int left = game->breakable_left;
    bool sealed[GRID_PLACES_MAX];
    return (left <= STRAGGLERS_MAX && left * BROKEN_PER_STRAGGLER <= game->tally.broken) ||
           reach_find_sealed(&game->grid, sealed) == left;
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
    if (game->idle_returns >= IDLE_RETURNS || creatures_boss_hits(game) > 0) {
        game->lightning_due++; /* its clock stands still */
        return;
    }

    const uint32_t warning_end = game->tick + WARNING_TICKS;
    if (warning_end + (PATIENCE_TICKS - SHORT_PATIENCE_TICKS) == game->lightning_due &&
        is_only_remnant_left(game))
        game->lightning_due = warning_end;
    if (warning_end < game->lightning_due || game->breakable_left == 0)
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
