#include "games/breakout/bricks.h"

#include <string.h>

#include "games/breakout/lightning.h"
#include "games/breakout/pickups.h"
#include "levels/reach.h"

enum {
    HEAL_TICKS = 4 * TICKS_PER_SECOND,
    FUSE_TICKS = 9,
    COMBO_TICKS = 75, /* shorter than a trip to the paddle and back, so a combo takes a good shot */
    HITS_PER_MULTIPLE = 4,
    MULTIPLIER_MAX = 8,
};

static void set_alarm(Breakout *game, uint32_t *alarm, uint32_t ticks)
{
    *alarm = game->tick + ticks;
    if (*alarm < game->next_alarm)
        game->next_alarm = *alarm;
}

static void start_healing(Breakout *game, int place)
{
    game->alarms[place].heals = 0;
    if (brick_is_healing(game->grid.bricks[place]))
        set_alarm(game, &game->alarms[place].heals, HEAL_TICKS);
}

static bool last_row_grows(const Grid *grid)
{
    for (int column = 0; column < grid->columns; column++)
        if (grid_at(grid, column, grid->rows - 1).kind == BRICK_GROWING)
            return true;
    return false;
}

void bricks_load(Breakout *game, const Grid *grid)
{
    game->grid = *grid;
    if (last_row_grows(grid) && grid->rows < grid_rows_fitting(grid))
        grid_resize(&game->grid, grid->columns, grid->rows + 1);
    const int sealed = game->setup.pure ? reach_find_sealed(&game->grid, game->sealed) : 0;
    game->breakable_left = grid_count_breakable(grid) - sealed;
    game->combo_hits = 0;
    game->next_alarm = UINT32_MAX;
    memset(game->alarms, 0, (size_t)grid_places(&game->grid) * sizeof game->alarms[0]);
    for (int place = 0; place < grid_places(grid); place++)
        start_healing(game, place);
}

static int live_combo_hits(const Breakout *game)
{
    return !game->setup.pure && game->tick - game->last_damage < COMBO_TICKS ? game->combo_hits : 0;
}

int bricks_multiplier(const Breakout *game)
{
    return min_int(1 + live_combo_hits(game) / HITS_PER_MULTIPLE, MULTIPLIER_MAX);
}

void bricks_score_hits(Breakout *game, int hits, Box where, const Events *events)
{
    const int points = hits * POINTS_PER_HIT * bricks_multiplier(game);
    game->score += points;
    game->combo_hits = live_combo_hits(game) + 1;
    game->tally.best_combo = max_int(game->tally.best_combo, game->combo_hits);
    events_add(events, EVENT_SCORED, where, points);
}

static bool holds_ball(const Breakout *game, int place)
{
    const Box box = grid_brick_box(&game->grid, place);
    for (int i = 0; i < game->ball_count; i++)
        if (box_touches(ball_box(&game->balls[i].body), box))
            return true;
    return false;
}

static void grow_around(Breakout *game, int place, const Events *events)
{
    int neighbours[8];
    const int count = grid_neighbours(&game->grid, place, neighbours);
    for (int i = 0; i < count; i++) {
        Brick *const brick = &game->grid.bricks[neighbours[i]];
        if (brick->kind != BRICK_NONE || holds_ball(game, neighbours[i]))
            continue;
        const int colour = BRICK_YELLOW + rng_below(&game->rng, BRICK_WHITE - BRICK_YELLOW + 1);
        *brick = (Brick){
            .kind = BRICK_PLAIN, .hits = 1, .colour = (uint8_t)colour, .pickup = brick->pickup};
        if (!game->sealed[neighbours[i]])
            game->breakable_left++;
        events_add(events, EVENT_BRICK_GROWN, grid_brick_box(&game->grid, neighbours[i]), colour);
    }
}

static void destroy(Breakout *game, int place, Blow blow, const Events *events)
{
    const Brick brick = game->grid.bricks[place];
    const Box box = grid_brick_box(&game->grid, place);
    game->grid.bricks[place] = (Brick){0};
    if (brick_is_breakable(brick) && !game->sealed[place])
        game->breakable_left--;
    events_add(events, EVENT_BRICK_BROKEN, box, brick.colour);
    pickups_release(game, brick.pickup, box_centre(box));

    game->last_blow = box;
    if (blow == BLOW_UNEARNED) {
        game->tally.taken_by_lightning++;
    } else {
        game->tally.broken++;
        lightning_postpone(game);
    }
    if (brick.kind == BRICK_EXPLOSIVE || blow == BLOW_BLAST) {
        set_alarm(game, &game->alarms[place].explodes, FUSE_TICKS);
        game->alarms[place].scores = blow != BLOW_UNEARNED;
    }
    if (brick.kind == BRICK_GROWING)
        grow_around(game, place, events);
}

void bricks_strike(Breakout *game, int place, Blow blow, const Events *events)
{
    Brick *const brick = &game->grid.bricks[place];
    const Box box = grid_brick_box(&game->grid, place);
    if (!(blow == BLOW_SMASH ? brick_is_pierceable(*brick) : brick_is_breakable(*brick))) {
        events_add(events, EVENT_BRICK_HIT, box, brick->colour);
        return;
    }
    if (blow != BLOW_UNEARNED)
        bricks_score_hits(game, blow == BLOW_HIT ? 1 : brick->hits, box, events);
    game->last_damage = game->tick;

    if (blow != BLOW_HIT || (brick->hits == 1 && brick->kind != BRICK_HIDDEN)) {
        destroy(game, place, blow, events);
    } else {
        if (brick->kind == BRICK_HIDDEN)
            brick->kind = BRICK_PLAIN;
        else
            brick->hits--;
        events_add(events, EVENT_BRICK_HIT, box, brick->colour);
    }
    start_healing(game, place);
}

static void explode(Breakout *game, int place, const Events *events)
{
    events_add(events, EVENT_EXPLOSION, grid_brick_box(&game->grid, place), 0);
    const Blow blow = game->alarms[place].scores ? BLOW_SMASH : BLOW_UNEARNED;
    int neighbours[8];
    const int count = grid_neighbours(&game->grid, place, neighbours);
    for (int i = 0; i < count; i++)
        if (brick_is_breakable(game->grid.bricks[neighbours[i]]))
            bricks_strike(game, neighbours[i], blow, events);
}

/* Clears an alarm that is due, and keeps next_alarm in step with one that is not. */
static bool rings(Breakout *game, uint32_t *alarm)
{
    if (*alarm == 0)
        return false;
    if (*alarm > game->tick) {
        set_alarm(game, alarm, *alarm - game->tick);
        return false;
    }
    *alarm = 0;
    return true;
}

void bricks_step(Breakout *game, const Events *events)
{
    if (game->tick < game->next_alarm)
        return;
    game->next_alarm = UINT32_MAX;
    for (int place = 0; place < grid_places(&game->grid); place++) {
        if (rings(game, &game->alarms[place].explodes))
            explode(game, place, events);
        if (rings(game, &game->alarms[place].heals)) {
            game->grid.bricks[place].hits++;
            start_healing(game, place);
        }
    }
}

void bricks_blow_away(Breakout *game, const Events *events)
{
    for (int place = 0; place < grid_places(&game->grid); place++) {
        const Brick brick = game->grid.bricks[place];
        if (!brick_is_breakable(brick))
            continue;
        events_add(events, EVENT_BRICK_BROKEN, grid_brick_box(&game->grid, place), brick.colour);
        game->grid.bricks[place] = (Brick){0};
        game->alarms[place] = (Alarms){0};
    }
    game->breakable_left = 0;
}

double bricks_lowest_edge(const Breakout *game)
{
    for (int place = grid_places(&game->grid) - 1; place >= 0; place--)
        if (game->grid.bricks[place].kind != BRICK_NONE)
            return grid_brick_box(&game->grid, place).bottom;
    return 0;
}
