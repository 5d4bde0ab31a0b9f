/* Breakout against a wall that keeps coming down, and the daily game, which is three minutes of it.
 * Both have one set of rules, whatever difficulty the setup asks for. */
#ifndef GAMES_ENDLESS_ENDLESS_H
#define GAMES_ENDLESS_ENDLESS_H

#include "games/breakout/breakout.h"
#include "games/endless/rows.h"

enum {
    WALL_ROWS = 18, /* a brick that is pushed out of the last has reached the paddle */
    BOMBS = 2,
    DAILY_TICKS = 3 * 60 * TICKS_PER_SECOND,
};

/* All that differs between the games that have such a wall. */
typedef struct {
    int field_width;
    Layout layout;
    int columns;
    int paddle_width;
    int balls_max; /* a swarm would leave no wall, and nothing to aim */
    int bombs;
    int first_row_ticks, rows_to_double_pace;
    int thin_wall_bricks; /* with fewer, the next row does not wait its turn */
    int time_limit_ticks; /* 0 for none */
} WallRules;

typedef struct {
    const WallRules *rules;
    Breakout court; /* it has no pack, and its level is the wave */
    uint64_t seed;

    int rows_made;
    int ticks_to_row;
    uint32_t ticks_played; /* the wall and the clock wait for a serve */
    int bombs; /* each clears the foot of the wall once, just before it would reach the paddle */
    bool is_crushed;
} Endless;

extern const Game ENDLESS, DAILY;

/* For a game that embeds a wall, and then steps it as ENDLESS. The rules outlive it. */
void endless_start(Endless *game, uint64_t seed, const WallRules *rules);

/* Pushes the wall down and puts that row on top, or ends the game if there is no room and no bomb.
 * It leaves the rows that are still to come, and their times, as they were. */
void endless_add_row(Endless *game, const Row *row, const Events *events);
/* How many more rows the wall can come down in a column before it reaches the paddle. */
int endless_room_in(const Endless *game, int column);
/* The least of those. */
int endless_room(const Endless *game);

#endif
