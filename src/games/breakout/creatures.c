#include "games/breakout/creatures.h"

#include "games/breakout/bricks.h"
#include "games/breakout/lightning.h"
#include "games/breakout/pickups.h"

enum {
    /* After a hit. Without it, a ball caught above a boss would end the fight in a moment. */
    SAFE_TICKS = 10,
    HIT_WORTH = 3, /* in hits on a brick */
    BOLT_SPEED = 100,
    BOLT_NARROWS_SECONDS = 4,
    STAGGER_TICKS = 37, /* between the first attacks of two creatures */
};
static const double SPRAY_TILT = 0.6;

static int attack_ticks(const Breakout *game, int index)
{
    return creatures_behaviour(game, index)->attack_seconds * TICKS_PER_SECOND;
}

void creatures_load(Breakout *game)
{
    for (int i = 0; i < game->movers.creature_count; i++) {
        const Behaviour *const first = &game->movers.creatures[i].behaviours[0];
        game->creatures[i] =
            (PlayCreature){.hits = first->hits, .reach = {first->reach_x, first->reach_y}};
        game->creatures[i].attack_ticks = attack_ticks(game, i) + i * STAGGER_TICKS;
    }
}

int creatures_sweep(const Breakout *game, const Ball *ball, Contact *earliest)
{
    int met = NO_CREATURE;
    for (int i = 0; i < game->movers.creature_count; i++)
        if (game->creatures[i].hits > 0 && ball_sweep_box(ball, creatures_box(game, i), earliest))
            met = i;
    return met;
}

void creatures_strike(Breakout *game, int index, const Events *events)
{
    PlayCreature *const creature = &game->creatures[index];
    if (creature->safe_ticks > 0)
        return;
    const Behaviour *const before = creatures_behaviour(game, index);
    const Box box = game->last_blow = creatures_box(game, index);
    creature->safe_ticks = SAFE_TICKS;
    creature->hits--;
    bricks_score_hits(game, HIT_WORTH, box, events);
    game->last_damage = game->tick;
    lightning_postpone(game);

    const bool changes = creature->hits == 0 || creatures_behaviour(game, index) != before;
    events_add(events, changes ? EVENT_CREATURE_BEATEN : EVENT_CREATURE_HIT, box, 0);
    if (changes && before->drops != PICKUP_NONE)
        pickups_drop(game, before->drops, creature->centre);
}

static void throw_bolt(Breakout *game, Vec from, double tilt)
{
    const Vec up = ball_heading(clamp(tilt, -1, 1));
    if (game->bolt_count < BOLTS_MAX)
        game->bolts[game->bolt_count++] =
            (Ball){.centre = from,
                   .velocity = {BOLT_SPEED * up.x, BOLT_SPEED * -up.y},
                   .radius = BOLT_RADIUS};
}

static void attack(Breakout *game, int index)
{
    const Vec from = {game->creatures[index].centre.x, creatures_box(game, index).bottom};
    switch (creatures_behaviour(game, index)->attack) {
    case ATTACK_DROP: throw_bolt(game, from, 0); break;
    case ATTACK_AIM:
        throw_bolt(game, from, (game->paddle.x - from.x) / (game->paddle.top - from.y));
        break;
    case ATTACK_SPRAY:
        for (int side = -1; side <= 1; side++)
            throw_bolt(game, from, side * SPRAY_TILT);
        break;
    default: break;
    }
}

static void move_bolts(Breakout *game, const Events *events)
{
    for (int i = game->bolt_count - 1; i >= 0; i--) {
        Ball *const bolt = &game->bolts[i];
        Contact contact = ball_free_flight(bolt, TICK_SECONDS);
        const bool strikes = paddle_sweep(&game->paddle, bolt, &contact);
        bolt->centre = contact.centre;
        if (strikes) {
            pickups_grant_for(game, PICKUP_NARROW, BOLT_NARROWS_SECONDS);
            events_add(events, EVENT_PADDLE_STRUCK, ball_box(bolt), 0);
        }
        if (strikes || !box_touches(ball_box(bolt), grid_field_box(&game->grid)))
            *bolt = game->bolts[--game->bolt_count];
    }
}

void creatures_step(Breakout *game, const Events *events)
{
    for (int i = 0; i < game->movers.creature_count; i++) {
        PlayCreature *const creature = &game->creatures[i];
        count_down(&creature->safe_ticks);
        count_down(&creature->attack_ticks);
        if (creature->hits > 0 && creature->attack_ticks == 0) {
            attack(game, i);
            creature->attack_ticks = attack_ticks(game, i);
        }
    }
    move_bolts(game, events);
}

int creatures_boss_hits(const Breakout *game)
{
    int hits = 0;
    for (int i = 0; i < game->movers.creature_count; i++)
        if (game->movers.creatures[i].is_boss)
            hits += game->movers.creatures[i].behaviours[0].hits;
    return hits;
}

int creatures_boss_hits_left(const Breakout *game)
{
    int hits = 0;
    for (int i = 0; i < game->movers.creature_count; i++)
        if (game->movers.creatures[i].is_boss)
            hits += game->creatures[i].hits;
    return hits;
}
