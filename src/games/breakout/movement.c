#include "games/breakout/movement.h"

#include <string.h>

#include "games/breakout/creatures.h"

static const double REACH_CHANGE_PER_TICK = 0.75;
enum { FORECAST_TICKS = 15 }; /* for which things stay about where they were */

/* Like the sine of so many turns, in arithmetic that is the same on every machine. */
static double wave(double turns)
{
    const double part = turns - floor(turns);
    return part < 0.5 ? 16 * part * (0.5 - part) : -16 * (part - 0.5) * (1 - part);
}

void movement_place(Breakout *game)
{
    const Movers *const movers = &game->movers;
    for (const Slide *slide = movers->slides; slide < movers->slides + movers->slide_count; slide++)
        for (int row = slide->first_row - 1; row < slide->last_row; row++)
            game->grid.shifts[row] =
                slide->reach * wave(game->tally.ticks * TICK_SECONDS / slide->seconds);
    for (int i = 0; i < movers->creature_count; i++) {
        PlayCreature *const creature = &game->creatures[i];
        creature->centre =
            (Vec){movers->creatures[i].x + creature->reach.x * wave(creature->turns),
                  movers->creatures[i].y + creature->reach.y * wave(2 * creature->turns)};
    }
}

static void follow_path(PlayCreature *creature, const Behaviour *behaviour)
{
    const double most = REACH_CHANGE_PER_TICK;
    creature->reach.x += clamp(behaviour->reach_x - creature->reach.x, -most, most);
    creature->reach.y += clamp(behaviour->reach_y - creature->reach.y, -most, most);
    creature->turns += TICK_SECONDS / behaviour->seconds;
    creature->turns -= floor(creature->turns);
}

/* A box has just moved by `shift` to where it is. Seen from the box, it was the ball that moved, so
 * the usual sweep finds whether they met. The ball then goes along for the rest of the tick, unless
 * something stops it: a ball that is pinched passes through what pushed it. */
static void push(Breakout *game, Ball *ball, Box box, Vec shift)
{
    const Vec velocity = vec_scaled(shift, TICKS_PER_SECOND);
    const Ball seen = {.centre = vec_moved(ball->centre, shift, 1),
                       .velocity = vec_scaled(velocity, -1),
                       .radius = ball->radius};
    Contact met = ball_free_flight(&seen, TICK_SECONDS);
    if (!ball_sweep_box(&seen, box, &met))
        return;
    const Ball pushed = {.centre = ball->centre, .velocity = velocity, .radius = ball->radius};
    Contact end = ball_free_flight(&pushed, TICK_SECONDS - met.seconds);
    ball_sweep_walls(&pushed, grid_field_box(&game->grid), &end);
    grid_sweep(&game->grid, &pushed, &end);
    creatures_sweep(game, &pushed, &end);
    ball->centre = end.centre;
    game->course_changes++;
}

/* Whether a box that has just moved so far can have met the ball on its way. */
static bool may_have_met(const Ball *ball, Box box, Vec shift)
{
    return box_touches(box_grown(ball_box(ball), fabs(shift.x) + fabs(shift.y) + 1), box);
}

static void push_by_row(Breakout *game, int row, double shift)
{
    const Grid *const grid = &game->grid;
    const Box first = grid_brick_box(grid, grid_place(grid, 0, row));
    for (int i = 0; i < game->ball_count; i++) {
        Ball *const ball = &game->balls[i].body;
        if (ball_box(ball).bottom < first.top || ball_box(ball).top > first.bottom)
            continue;
        /* The bricks that are further off than their own pitch cannot have reached it. */
        const int reach = 1 + (int)((fabs(shift) + ball->radius) / grid_pitch_x(grid));
        const int nearest = (int)floor((ball->centre.x - first.left) / grid_pitch_x(grid));
        for (int column = max_int(nearest - reach, 0);
             column <= min_int(nearest + reach, grid->columns - 1); column++)
            if (grid_at(grid, column, row).kind != BRICK_NONE)
                push(game, ball, grid_brick_box(grid, grid_place(grid, column, row)),
                     (Vec){shift, 0});
    }
}

static void push_by_creature(Breakout *game, int index, Vec shift)
{
    const Box box = creatures_box(game, index);
    for (int i = 0; i < game->ball_count; i++)
        if (may_have_met(&game->balls[i].body, box, shift))
            push(game, &game->balls[i].body, box, shift);
}

void movement_step(Breakout *game)
{
    if (!movers_are_any(&game->movers))
        return;
    double shifts[GRID_SIDE_MAX];
    Vec centres[CREATURES_MAX];
    const int creature_count = game->movers.creature_count;
    memcpy(shifts, game->grid.shifts, (size_t)game->grid.rows * sizeof *shifts);
    for (int i = 0; i < creature_count; i++) {
        centres[i] = game->creatures[i].centre;
        follow_path(&game->creatures[i], creatures_behaviour(game, i));
    }
    movement_place(game);

    for (int row = 0; row < game->grid.rows; row++)
        if (game->grid.shifts[row] != shifts[row])
            push_by_row(game, row, game->grid.shifts[row] - shifts[row]);
    for (int i = 0; i < creature_count; i++)
        if (game->creatures[i].hits > 0)
            push_by_creature(game, i, vec_moved(game->creatures[i].centre, centres[i], -1));
    if (game->tick % FORECAST_TICKS == 0)
        game->course_changes++;
}
