/* What creatures and bosses do in play: get in the way, take hits and attack. */
#ifndef GAMES_BREAKOUT_CREATURES_H
#define GAMES_BREAKOUT_CREATURES_H

#include "games/breakout/breakout.h"

enum { NO_CREATURE = -1 };

static inline Box creatures_box(const Breakout *game, int index)
{
    return creature_box(&game->movers.creatures[index], game->creatures[index].centre);
}

static inline const Behaviour *creatures_behaviour(const Breakout *game, int index)
{
    const Creature *const creature = &game->movers.creatures[index];
    return &creature->behaviours[creature_behaviour(creature, game->creatures[index].hits)];
}

/* Brings the level's creatures to life. */
void creatures_load(Breakout *game);
/* Like ball_sweep_box() over those that live. Returns the one that is met, or NO_CREATURE. */
int creatures_sweep(const Breakout *game, const Ball *ball, Contact *earliest);
void creatures_strike(Breakout *game, int index, const Events *events);
/* Their attacks, and the bolts in flight. */
void creatures_step(Breakout *game, const Events *events);

/* Of all the level's bosses together; both are 0 if it has none. */
int creatures_boss_hits(const Breakout *game);
int creatures_boss_hits_left(const Breakout *game);

#endif
