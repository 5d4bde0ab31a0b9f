/* Breakout's state, which the files in this directory step and its scene reads. */
#ifndef GAMES_BREAKOUT_BREAKOUT_H
#define GAMES_BREAKOUT_BREAKOUT_H

#include "core/game.h"
#include "core/paddle.h"
#include "core/rng.h"
#include "games/breakout/tally.h"
#include "levels/pack.h"
#include "levels/pickup.h"

enum {
    BALLS_MAX = 32,
    FALLING_MAX = 12,
    SHOTS_MAX = 16,
    SHOT_RADIUS = 3, /* as wide as the usual gap, so that it cannot slip between two bricks */
    PICKUP_WIDTH = 20,
    PICKUP_HEIGHT = 12,
    PICKUP_SPEED = 70,
    PADDLE_STEP = 360 / TICKS_PER_SECOND,
    SPARE_LIVES = 3,
    SPARE_LIVES_MAX = 9,
    POINTS_PER_HIT = 10,
    BOLTS_MAX = 16,
    BOLT_RADIUS = 5,
    BREATHER_TICKS = 90, /* between two levels under the pure rules, which have no tally */
    TALLY_TICKS = 270,
    ENDING_TICKS = 20 * TICKS_PER_SECOND,
};

typedef enum {
    STAGE_SERVING,
    STAGE_RALLY,
    STAGE_CLEARED,
    STAGE_ENDING,
    STAGE_WON,
    STAGE_LOST
} Stage;

typedef struct {
    Ball body;
    bool held;          /* on the paddle, waiting for a serve or stuck in glue */
    double held_offset; /* from the paddle's centre */
    uint32_t since;     /* the tick when it last met the paddle or damaged a brick */
} PlayBall;

typedef struct {
    Vec centre;
    Pickup pickup;
} FallingPickup;

typedef struct {
    int hits; /* left; 0 once it is beaten */
    Vec centre, reach;
    double turns; /* how far along its path it is, from 0 to 1 */
    int safe_ticks, attack_ticks;
} PlayCreature;

/* What is due to happen at one place. */
typedef struct {
    uint32_t heals, explodes; /* ticks; 0 for never */
    bool scores;              /* whether the player caused that explosion */
} Alarms;

typedef struct {
    GameSetup setup; /* setup.level is the level being played */
    Rng rng;
    uint32_t tick;
    Stage stage;
    uint32_t stage_began;
    int64_t score;
    int spare_lives;

    Paddle paddle;
    double usual_paddle_width; /* before pickups and lag change it */
    double rally_speed;        /* before pickups change it */
    int ball_count;
    uint32_t course_changes; /* counts whatever spoils a forecast of where the balls land */
    PlayBall balls[BALLS_MAX];

    bool has_random_pickups;
    int falling_count, shot_count;
    FallingPickup falling[FALLING_MAX];

    Ball shots[SHOTS_MAX];
    uint32_t pickup_ends[PICKUP_COUNT];

    int combo_hits;
    uint32_t last_damage;
    Box last_blow; /* where that was, if it was in this tick */
    Tally tally;

    Movers movers;
    int bolt_count;
    PlayCreature creatures[CREATURES_MAX];

    Ball bolts[BOLTS_MAX];

    int idle_returns; /* of a ball, since the paddle last moved */
    uint32_t lightning_due;
    int lightning_strikes; /* since the player last broke a brick */
    int lightning_target;  /* marked for the next strike, or NO_PLACE */
    int lightning_scar;    /* where the last one fell */
    uint32_t lightning_fades;

    int breakable_left; /* that are not sealed */
    Grid grid;
    bool sealed[GRID_PLACES_MAX]; /* under the pure rules, what no ball can reach need not go */
    uint32_t next_alarm;

    Alarms alarms[GRID_PLACES_MAX];
} Breakout;

extern const Game BREAKOUT;

/* Without a pack, the game that embeds it brings the bricks: no level ends, and no lightning falls.
 */
static inline bool breakout_is_endless(const Breakout *game)
{
    return game->setup.pack == NULL;
}

static inline bool breakout_has(const Breakout *game, Pickup pickup)
{
    return game->tick < game->pickup_ends[pickup];
}

static inline Box falling_pickup_box(const FallingPickup *falling)
{
    return box_around(falling->centre, PICKUP_WIDTH, PICKUP_HEIGHT);
}

#endif
