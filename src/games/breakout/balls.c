#include "games/breakout/balls.h"

#include "games/breakout/bricks.h"
#include "games/breakout/creatures.h"
#include "games/breakout/lightning.h"

/* In units a second. */
static const struct {
    double start, top, gain_per_return;
} SPEEDS[DIFFICULTY_COUNT] = {{110, 160, 1}, {130, 200, 2}, {160, 260, 3}};

/* The room between bricks and paddle that earns the top speed. With less, the ball would come
 * back sooner than a player without key releases can get there. */
static const double ROOM_FOR_TOP_SPEED = 220;
static const double ROOM_FOR_START_SPEED = 90;
static const double GAIN_PER_LEVEL = 1.5;
static const double SLOW_FACTOR = 0.7;
static const double FAST_FACTOR = 1.3;

enum {
    GLUE_TICKS = 2 * TICKS_PER_SECOND, /* lets go by itself: a second key would end a held one */
    LOOP_TICKS = 6 * TICKS_PER_SECOND,
};

static double current_speed(const Breakout *game)
{
    return game->rally_speed * (breakout_has(game, PICKUP_SLOW)   ? SLOW_FACTOR
                                : breakout_has(game, PICKUP_FAST) ? FAST_FACTOR
                                                                  : 1);
}

static void set_speed(Ball *ball, double speed)
{
    ball->velocity = vec_scaled(ball->velocity, speed / vec_length(ball->velocity));
}

void balls_match_speed(Breakout *game)
{
    for (int i = 0; i < game->ball_count; i++)
        set_speed(&game->balls[i].body, current_speed(game));
    game->course_changes++;
}

static void speed_up(Breakout *game, double gain)
{
    const double start = SPEEDS[game->setup.difficulty].start;
    const double top = SPEEDS[game->setup.difficulty].top;
    const double room = game->paddle.top - bricks_lowest_edge(game);
    const double share =
        (room - ROOM_FOR_START_SPEED) / (ROOM_FOR_TOP_SPEED - ROOM_FOR_START_SPEED);
    game->rally_speed =
        clamp(game->rally_speed + gain, 0, start + (top - start) * clamp(share, 0, 1));
}

static void ride_paddle(const Breakout *game, PlayBall *ball)
{
    const double reach = game->paddle.width / 2 - ball->body.radius;
    ball->body.centre.x = game->paddle.x + clamp(ball->held_offset, -reach, reach);
    paddle_return(&game->paddle, &ball->body);
}

void balls_reset(Breakout *game)
{
    game->rally_speed = SPEEDS[game->setup.difficulty].start;
    speed_up(game, game->setup.pure ? 0 : GAIN_PER_LEVEL * game->setup.level);
    /* Off centre, because a ball served straight up comes straight back. */
    const double side = rng_chance(&game->rng, 0.5) ? 1 : -1;
    game->balls[0] = (PlayBall){
        .body = {.velocity = {0, -game->rally_speed}, .radius = BALL_RADIUS},
        .held = true,
        .held_offset = side * rng_between(&game->rng, 10, 20),
    };
    game->ball_count = 1;
    ride_paddle(game, &game->balls[0]);
}

void balls_split(Breakout *game)
{
    const int parents = game->ball_count;
    for (int i = 0; i < 2 * parents && game->ball_count < BALLS_MAX; i++) {
        PlayBall *const child = &game->balls[game->ball_count++];
        *child = game->balls[i / 2];
        child->held = false;
        ball_turn(&child->body, i % 2 ? 0.55 : -0.55);
    }
    game->course_changes++;
}

static void meet_paddle(Breakout *game, PlayBall *ball, const Events *events)
{
    speed_up(game, SPEEDS[game->setup.difficulty].gain_per_return / game->ball_count);
    paddle_return(&game->paddle, &ball->body);
    set_speed(&ball->body, current_speed(game));
    ball->since = game->tick;
    game->idle_returns = min_int(game->idle_returns + 1, IDLE_RETURNS);
    ball->held = breakout_has(game, PICKUP_GLUE);
    ball->held_offset = ball->body.centre.x - game->paddle.x;
    events_add(events, EVENT_PADDLE_HIT, ball_box(&ball->body), 0);
}

/* Turns a ball that has just rebounded, but never back into what it met. */
static void scatter(Breakout *game, Ball *ball, const Contact *contact, double tilt_max)
{
    const double away_x = ball->velocity.x;
    ball_turn(ball, rng_between(&game->rng, -tilt_max, tilt_max));
    if (contact->across_x)
        ball->velocity.x = copysign(ball->velocity.x, away_x);
}

static void rebound(Breakout *game, PlayBall *ball, const Contact *contact)
{
    ball_reflect(&ball->body, contact);
    /* Only a loop keeps a ball from both paddle and bricks for this long. */
    if (game->tick - ball->since > LOOP_TICKS)
        scatter(game, &ball->body, contact, 0.25);
}

static void meet_brick(Breakout *game, PlayBall *ball, int place, const Contact *contact,
                       const Events *events)
{
    const Brick brick = game->grid.bricks[place];
    if (breakout_has(game, PICKUP_PIERCE) && brick_is_pierceable(brick)) {
        bricks_strike(game, place, BLOW_SMASH, events);
        ball->since = game->tick;
        return;
    }
    /* Hitting a brick that heals can be part of a loop too. */
    if (brick_is_breakable(brick) && brick.kind != BRICK_HEALING)
        ball->since = game->tick;
    bricks_strike(game, place, breakout_has(game, PICKUP_BLAST) ? BLOW_BLAST : BLOW_HIT, events);
    rebound(game, ball, contact);
    if (brick.kind == BRICK_BUMPER)
        scatter(game, &ball->body, contact, 0.8);
}

static void meet_creature(Breakout *game, PlayBall *ball, int creature, const Contact *contact,
                          const Events *events)
{
    ball->since = game->tick;
    creatures_strike(game, creature, events);
    rebound(game, ball, contact);
    scatter(game, &ball->body, contact, 0.4);
}

/* Returns whether the ball enters a portal first, and if so the other end. It comes out in the
 * middle of that, and a sweep does not see a box from inside. */
static bool sweep_portals(const Movers *movers, const Ball *ball, Contact *earliest, Box *other_end)
{
    bool found = false;
    for (int i = 0; i < 2 * movers->portal_count; i++)
        if (ball_sweep_box(ball, portal_box(&movers->portals[i / 2], i % 2), earliest)) {
            *other_end = portal_box(&movers->portals[i / 2], 1 - i % 2);
            found = true;
        }
    return found;
}

static void pass_portal(Breakout *game, PlayBall *ball, Box other_end, const Events *events)
{
    ball->body.centre = box_centre(other_end);
    rebound(game, ball, &(Contact){0}); /* which turns it only if it is in a loop */
    events_add(events, EVENT_PORTAL, other_end, 0);
}

static bool sweep_floor(const Breakout *game, const Ball *ball, Contact *earliest)
{
    Box floor = grid_field_box(&game->grid);
    floor.top = game->paddle.top + game->paddle.height;
    return breakout_has(game, PICKUP_FLOOR) && ball_sweep_box(ball, floor, earliest);
}

static void fly(Breakout *game, PlayBall *ball, const Events *events)
{
    Ball *const body = &ball->body;
    double seconds = TICK_SECONDS;
    for (int i = 0; i < CONTACTS_PER_TICK_MAX && !ball->held; i++) {
        /* Each sweep succeeds only by beating those before it, so the last success is earliest. */
        Contact contact = ball_free_flight(body, seconds);
        const bool wall = ball_sweep_walls(body, grid_field_box(&game->grid), &contact);
        const bool floor = sweep_floor(game, body, &contact);
        const int place = grid_sweep(&game->grid, body, &contact);
        const int creature = creatures_sweep(game, body, &contact);
        Box other_end;
        const bool portal = sweep_portals(&game->movers, body, &contact, &other_end);
        const bool paddle = paddle_sweep(&game->paddle, body, &contact);
        body->centre = contact.centre;
        seconds -= contact.seconds;

        if (paddle)
            meet_paddle(game, ball, events);
        else if (portal)
            pass_portal(game, ball, other_end, events);
        else if (creature != NO_CREATURE)
            meet_creature(game, ball, creature, &contact, events);
        else if (place != NO_PLACE)
            meet_brick(game, ball, place, &contact, events);
        else if (wall || floor)
            rebound(game, ball, &contact);
        else
            return;
        game->course_changes++;
    }
}

void balls_step(Breakout *game, bool serve, const Events *events)
{
    for (int i = game->ball_count - 1; i >= 0; i--) {
        PlayBall *const ball = &game->balls[i];
        if (ball->held) {
            ride_paddle(game, ball);
            if (!serve && (game->stage == STAGE_SERVING || game->tick - ball->since < GLUE_TICKS))
                continue;
            ball->held = false;
            ball->since = game->tick;
            game->course_changes++;
        }
        fly(game, ball, events);
        if (ball_box(&ball->body).top > game->grid.field.height) {
            events_add(events, EVENT_BALL_LOST, ball_box(&ball->body), 0);
            *ball = game->balls[--game->ball_count];
            game->course_changes++;
        }
    }
}
