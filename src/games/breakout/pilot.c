#include "games/breakout/pilot.h"

#include <stdlib.h>

#include "games/breakout/breakout.h"
#include "games/breakout/creatures.h"
#include "games/breakout/lightning.h"

enum {
    SERVE_DELAY_TICKS = 40,
    SAFETY_TICKS = 8,
    SHOTS_TRIED = 7,
    BOSS_WORTH = 4, /* in hits on bricks */
    REHEARSED_HITS_MAX = 8,
};
static const double REHEARSAL_SECONDS = 7;
/* Short enough that a sweep looks at only a few bricks. */
static const double REHEARSAL_STRIDE = 40;

/* How long the ball can fly before the next look at the bricks; 0 once it has left them for good.
 */
static double rehearsal_stride(const Grid *grid, const Ball *ball, double speed)
{
    const double below = ball_box(ball).top - (grid->layout.y + grid->rows * grid_pitch_y(grid));
    if (below <= 0)
        return REHEARSAL_STRIDE / speed;
    return ball->velocity.y > 0 ? 0 : (below + 1) / -ball->velocity.y;
}

/* Plays a shot out on a scratch grid, which it leaves as it was. Returns hits a second. */
static double rehearse(const Breakout *game, Grid *scratch, Ball ball)
{
    struct {
        int place;
        Brick brick;
    } undo[REHEARSED_HITS_MAX];
    const double speed = vec_length(ball.velocity);
    int hits = 0;
    int bonus = 0;
    double seconds = 0;
    for (int i = 0; i < 100 && seconds < REHEARSAL_SECONDS && hits < REHEARSED_HITS_MAX; i++) {
        Contact contact = ball_free_flight(&ball, rehearsal_stride(scratch, &ball, speed));
        if (contact.seconds == 0)
            break;
        ball_sweep_walls(&ball, grid_field_box(scratch), &contact);
        const int place = grid_sweep(scratch, &ball, &contact);
        /* A creature will have moved, so nothing after it can be foreseen. */
        const int creature = creatures_sweep(game, &ball, &contact);
        if (creature != NO_CREATURE) {
            bonus = game->movers.creatures[creature].is_boss ? BOSS_WORTH : 1;
            seconds += contact.seconds;
            break;
        }
        ball.centre = contact.centre;
        ball_reflect(&ball, &contact);
        seconds += contact.seconds;
        if (place != NO_PLACE && brick_is_breakable(scratch->bricks[place])) {
            Brick *const brick = &scratch->bricks[place];
            undo[hits].place = place;
            undo[hits++].brick = *brick;
            if (--brick->hits == 0)
                brick->kind = BRICK_NONE;
        }
    }
    for (int i = hits - 1; i >= 0; i--)
        scratch->bricks[undo[i].place] = undo[i].brick;
    return (hits + bonus) / (seconds + 1);
}

/* Where the paddle should stand to send the ball into the most bricks. */
static double aim(const Breakout *game, const Ball *ball, const Contact *landing)
{
    Grid scratch = game->grid;

    /* Keys move the paddle in whole steps, so only these spots can be had. */
    const int reach = (int)(game->paddle.width / 2 / PADDLE_STEP) - 1;
    const int spots = 2 * reach + 1;
    const int middle = (int)lround((landing->centre.x - game->paddle.x) / PADDLE_STEP);
    /* Starting somewhere else each time keeps a fruitless shot from being repeated. */
    const int first = rng_below(&(Rng){game->tick}, spots);

    double best_x = landing->centre.x;
    double best_rate = -1;
    for (int i = 0; i < spots && (i < SHOTS_TRIED || best_rate <= 0); i++) {
        const int steps = middle - reach + (first + 2 * i) % spots;
        if (abs(steps) > 2 * landing->seconds * TICKS_PER_SECOND)
            continue;
        Paddle paddle = game->paddle;
        paddle_move_to(&paddle, paddle.x + steps * PADDLE_STEP, grid_field_box(&scratch));
        Ball shot = {landing->centre, ball->velocity, ball->radius};
        paddle_return(&paddle, &shot);
        const double rate = rehearse(game, &scratch, shot);
        if (rate > best_rate) {
            best_rate = rate;
            best_x = paddle.x;
        }
    }
    return best_x;
}

/* Whether the ball is below every brick, or falls past them all. */
static bool has_clear_fall(const Breakout *game, const Ball *ball, const Contact *landing)
{
    Contact contact = ball_free_flight(ball, landing->seconds);
    return grid_sweep(&game->grid, ball, &contact) == NO_PLACE;
}

static void plan(const Breakout *game, Pilot *pilot)
{
    const Ball *urgent = NULL;
    Contact first = {.seconds = HUGE_VAL};
    for (int i = 0; i < game->ball_count; i++) {
        const Ball *const ball = &game->balls[i].body;
        if (ball->velocity.y <= 0 || ball->centre.y > game->paddle.top)
            continue;
        const Contact landing = ball_landing(ball, grid_field_box(&game->grid), game->paddle.top);
        if (landing.seconds < first.seconds) {
            first = landing;
            urgent = ball;
        }
    }
    if (!urgent) {
        pilot->goal_x = game->paddle.x;
        pilot->deadline = game->tick + 2 * TICKS_PER_SECOND;
        return;
    }
    const uint32_t deadline = game->tick + (uint32_t)(first.seconds * TICKS_PER_SECOND);
    const bool same_landing = deadline == pilot->deadline &&
                              fabs(pilot->goal_x - first.centre.x) < game->paddle.width / 2;
    pilot->deadline = deadline;
    if (same_landing || !has_clear_fall(game, urgent, &first))
        return;
    /* With many balls there is no time to be choosy. */
    pilot->goal_x = game->ball_count <= 2 ? aim(game, urgent, &first) : first.centre.x;
}

/* A good pickup that can be caught in time to get back to the ball; or else the plan's goal. */
static double goal_with_detour(const Breakout *game, const Pilot *pilot)
{
    const double ticks_left = (double)pilot->deadline - game->tick - SAFETY_TICKS;
    for (int i = 0; i < game->falling_count; i++) {
        const FallingPickup *const falling = &game->falling[i];
        const double fall =
            (game->paddle.top - falling->centre.y) * TICKS_PER_SECOND / PICKUP_SPEED;
        const double way_back = fabs(pilot->goal_x - falling->centre.x) / (2 * PADDLE_STEP);
        if (!PICKUPS[falling->pickup].bad && fall > 0 && fall + way_back < ticks_left)
            return falling->centre.x;
    }
    return pilot->goal_x;
}

Command breakout_autopilot(const void *state, Pilot *pilot)
{
    const Breakout *const game = state;
    const uint32_t waited = game->tick - game->stage_began;

    if (game->stage == STAGE_SERVING)
        return (Command){.action = waited >= SERVE_DELAY_TICKS};
    if (game->stage != STAGE_RALLY)
        return (Command){0};
    /* Even where standing still is best, a step shows lightning that someone is playing. */
    if (game->idle_returns >= IDLE_RETURNS && !game->setup.pure)
        return (Command){.move = 1};
    if (pilot->planned_for != game->course_changes) {
        pilot->planned_for = game->course_changes;
        plan(game, pilot);
    }
    const double goal = goal_with_detour(game, pilot);
    const double ticks_left = (double)pilot->deadline - game->tick - SAFETY_TICKS;
    const bool late = fabs(goal - game->paddle.x) > ticks_left * PADDLE_STEP;
    return (Command){.move = paddle_move_towards(&game->paddle, goal, PADDLE_STEP, late ? 2 : 1),
                     .action = breakout_has(game, PICKUP_GLUE)};
}
