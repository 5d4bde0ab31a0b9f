#include "games/breakout/pickups.h"

#include <string.h>

#include "games/breakout/balls.h"
#include "games/breakout/bricks.h"
#include "games/breakout/creatures.h"

static const double PICKUP_CHANCES[DIFFICULTY_COUNT] = {0.15, 0.12, 0.10};

enum {
    BONUS_POINTS = 250,
    PICKUP_TICKS_MAX = 30 * TICKS_PER_SECOND, /* however many repeats add their time */
    SHOT_INTERVAL_TICKS = 32,
    SHOT_SPEED = 360,
    SHOT_INSET = 8, /* from the paddle's ends */
};

static Pickup random_pickup(Rng *rng)
{
    int total = 0;
    for (int i = 0; i < PICKUP_COUNT; i++)
        total += PICKUPS[i].weight;
    int pickup = PICKUP_NONE;
    for (int ticket = rng_below(rng, total); ticket >= 0;)
        ticket -= PICKUPS[++pickup].weight;
    return (Pickup)pickup;
}

void pickups_drop(Breakout *game, Pickup pickup, Vec centre)
{
    if (game->setup.pure || pickup == PICKUP_NONE ||
        (PICKUPS[pickup].bad && game->setup.difficulty == DIFFICULTY_EASY))
        return;
    centre.x = clamp(centre.x, 0, game->grid.field.width); /* its row may have slid out */
    /* A shower of points must not crowd out the pickup that a level depends on. */
    const int room = pickup == PICKUP_POINTS || PICKUPS[pickup].bad ? FALLING_MAX / 2 : FALLING_MAX;
    if (game->falling_count < room)
        game->falling[game->falling_count++] = (FallingPickup){centre, pickup};
}

void pickups_release(Breakout *game, Pickup placed, Vec centre)
{
    const bool lucky = !game->setup.pure && game->has_random_pickups &&
                       rng_chance(&game->rng, PICKUP_CHANCES[game->setup.difficulty]);
    pickups_drop(game, lucky ? random_pickup(&game->rng) : placed, centre);
}

void pickups_grant_for(Breakout *game, Pickup pickup, int seconds)
{
    const PickupType *const type = &PICKUPS[pickup];
    const int left = breakout_has(game, pickup) ? (int)(game->pickup_ends[pickup] - game->tick) : 0;
    const int ticks = min_int(left + seconds * TICKS_PER_SECOND, PICKUP_TICKS_MAX);
    game->pickup_ends[pickup] = game->tick + (uint32_t)ticks;
    game->pickup_ends[type->cancels] = 0;

    switch (pickup) {
    case PICKUP_MULTI: balls_split(game); break;
    case PICKUP_LIFE: game->spare_lives = min_int(game->spare_lives + 1, SPARE_LIVES_MAX); break;
    case PICKUP_POINTS: game->score += BONUS_POINTS; break;
    case PICKUP_SLOW:
    case PICKUP_FAST: balls_match_speed(game); break;
    default: break; /* the others act through breakout_has() */
    }
}

void pickups_grant(Breakout *game, Pickup pickup)
{
    pickups_grant_for(game, pickup, PICKUPS[pickup].seconds);
}

static void move_falling(Breakout *game, const Events *events)
{
    for (int i = game->falling_count - 1; i >= 0; i--) {
        FallingPickup *const falling = &game->falling[i];
        falling->centre.y += PICKUP_SPEED * TICK_SECONDS;
        const Box box = falling_pickup_box(falling);
        const bool caught = box_touches(box, paddle_box(&game->paddle));
        if (caught) {
            pickups_grant(game, falling->pickup);
            events_add(events, EVENT_PICKUP_CAUGHT, box, (int)falling->pickup);
            if (falling->pickup == PICKUP_POINTS)
                events_add(events, EVENT_SCORED, box, BONUS_POINTS);
        }
        if (caught || box.top > game->grid.field.height)
            *falling = game->falling[--game->falling_count];
    }
}

static void fire_laser(Breakout *game)
{
    const Paddle *const paddle = &game->paddle;
    for (int side = -1; side <= 1 && game->shot_count < SHOTS_MAX; side += 2) {
        const Vec muzzle = {paddle->x + side * (paddle->width / 2 - SHOT_INSET), paddle->top};
        game->shots[game->shot_count++] =
            (Ball){.centre = muzzle, .velocity = {0, -SHOT_SPEED}, .radius = SHOT_RADIUS};
    }
}

static void move_shots(Breakout *game, const Events *events)
{
    for (int i = game->shot_count - 1; i >= 0; i--) {
        Ball *const shot = &game->shots[i];
        Contact contact = ball_free_flight(shot, TICK_SECONDS);
        const int place = grid_sweep(&game->grid, shot, &contact);
        const int creature = creatures_sweep(game, shot, &contact);
        shot->centre = contact.centre;
        if (creature != NO_CREATURE)
            creatures_strike(game, creature, events);
        else if (place != NO_PLACE)
            bricks_strike(game, place, BLOW_HIT, events);
        if (creature != NO_CREATURE || place != NO_PLACE || shot->centre.y < 0)
            *shot = game->shots[--game->shot_count];
    }
}

void pickups_step(Breakout *game, const Events *events)
{
    move_falling(game, events);
    if (breakout_has(game, PICKUP_LASER) && game->tick % SHOT_INTERVAL_TICKS == 0)
        fire_laser(game);
    move_shots(game, events);
    if (game->tick == game->pickup_ends[PICKUP_SLOW] ||
        game->tick == game->pickup_ends[PICKUP_FAST])
        balls_match_speed(game);
}

void pickups_clear(Breakout *game)
{
    game->falling_count = 0;
    game->shot_count = 0;
    memset(game->pickup_ends, 0, sizeof game->pickup_ends);
}
