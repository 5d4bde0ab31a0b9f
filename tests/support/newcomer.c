#include "support/newcomer.h"

#include <stdlib.h>

#include "games/duel/duel.h"
#include "games/endless/endless.h"
#include "support/court.h"
#include "term/steering.h"

enum {
    REACTION_TICKS = 13,
    TAP_INTERVAL_TICKS = 11, /* five or six taps a second */
    REPEAT_DELAY_TICKS = 30,
    REPEAT_TICKS = 2,
    MEMORY_TICKS = 64,
    RUNS = 200,
};
static const double TAP_DISTANCE = 8 * PADDLE_STEP;
static const double HOLD_DISTANCE = 4.5 * TAP_DISTANCE; /* nearer than this, tapping feels safer */

typedef struct {
    int lag_ticks;  /* of the link's round trip */
    bool forgiven;  /* whether the game is told of that lag */
    int levels;     /* after which the newcomer stops */
    bool only_taps; /* as on a keyboard that a rival shares */
} Outing;

typedef struct {
    bool succeeded;
    int catches, misses;
} Report;

/* What was on the screen at one tick. */
typedef struct {
    bool waiting, falling;
    double paddle_x, ball_x, landing_x, seconds_left;
} Glimpse;

typedef struct {
    Rng rng;
    Glimpse seen[MEMORY_TICKS];
    int typed[MEMORY_TICKS]; /* by tick: -1, 0 or 1 */
    double misjudgement;     /* of this fall, in standard deviations */
    int last_tap, tap_direction;
    int held, held_since;
} Newcomer;

static Glimpse glimpse(const Breakout *game)
{
    Glimpse now = {.waiting = game->stage == STAGE_SERVING,
                   .paddle_x = game->paddle.x,
                   .ball_x = game->paddle.x,
                   .seconds_left = HUGE_VAL};
    for (int i = 0; i < game->ball_count; i++) {
        const Ball *const ball = &game->balls[i].body;
        if (!now.falling)
            now.ball_x = ball->centre.x;
        if (ball->velocity.y <= 0 || ball->centre.y > game->paddle.top)
            continue;
        const Contact landing = ball_landing(ball, grid_field_box(&game->grid), game->paddle.top);
        if (landing.seconds < now.seconds_left) {
            now.falling = true;
            now.landing_x = landing.centre.x;
            now.seconds_left = landing.seconds;
        }
    }
    return now;
}

/* How far the newcomer believes that the paddle must go. */
static double distance_to_go(Newcomer *player, int tick)
{
    const Glimpse *const seen = &player->seen[(tick - REACTION_TICKS) % MEMORY_TICKS];
    if (!seen->falling)
        player->misjudgement = rng_scatter(&player->rng);
    /* A guess gets better as the ball comes nearer. A rising ball is followed only loosely. */
    const double doubt = 18 + 45 * fmin(seen->seconds_left, 1.5);
    const double goal = seen->falling ? seen->landing_x + player->misjudgement * doubt
                                      : (seen->ball_x + seen->paddle_x) / 2;
    /* The last tap is allowed for until it should have shown. The lag is not allowed for. */
    const double unseen = clamp((REACTION_TICKS + 8 - (tick - player->last_tap)) / 8.0, 0, 1);
    return goal - seen->paddle_x - unseen * player->tap_direction * TAP_DISTANCE;
}

static int choose_key(Newcomer *player, int tick, bool only_taps)
{
    const double distance = distance_to_go(player, tick);
    const int direction = distance < 0 ? -1 : 1;
    if (player->held == direction && fabs(distance) > 2 * TAP_DISTANCE) {
        const int repeating = tick - player->held_since - REPEAT_DELAY_TICKS;
        return repeating >= 0 && repeating % REPEAT_TICKS == 0 ? direction : 0;
    }
    player->held = 0;
    if (tick - player->last_tap < TAP_INTERVAL_TICKS || fabs(distance) < 0.55 * TAP_DISTANCE)
        return 0;
    player->last_tap = player->held_since = tick;
    player->tap_direction = direction;
    player->held = !only_taps && fabs(distance) > HOLD_DISTANCE ? direction : 0;
    return direction;
}

static Command next_command(Newcomer *player, Steering *steering, const Breakout *game, int tick,
                            Outing outing)
{
    player->seen[tick % MEMORY_TICKS] = glimpse(game);
    player->typed[tick % MEMORY_TICKS] = choose_key(player, tick, outing.only_taps);
    const int arriving = player->typed[(tick - outing.lag_ticks) % MEMORY_TICKS];
    if (arriving != 0)
        steering_press(steering, arriving, tick * TICK_SECONDS);
    return (Command){.move = steering_tick(steering, tick * TICK_SECONDS),
                     .action = player->seen[(tick + 1) % MEMORY_TICKS].waiting,
                     .lag_ticks = outing.forgiven ? outing.lag_ticks : 0};
}

static Report play_once(const GameSetup *setup, Outing outing)
{
    Breakout *const game = game_start(&BREAKOUT, setup);
    Newcomer player = {.rng = {~setup->seed}};
    Steering steering = {.tap_ticks = BREAKOUT.tap_ticks};
    Report report = {0};
    int counts[EVENT_KIND_COUNT] = {0};
    const Events events = court_counter(counts);
    for (int tick = MEMORY_TICKS; game->stage != STAGE_LOST && !report.succeeded; tick++) {
        const Command command = next_command(&player, &steering, game, tick, outing);
        BREAKOUT.step(game, &command, &events);
        report.succeeded =
            game->stage == STAGE_CLEARED && game->setup.level + 1 >= setup->level + outing.levels;
    }
    free(game);
    report.catches = counts[EVENT_PADDLE_HIT];
    report.misses = counts[EVENT_BALL_LOST];
    return report;
}

typedef struct {
    int successes, catches, misses;
} Totals;

static Totals play_many(const char *name, GameSetup setup, Outing outing)
{
    setup.pack = court_pack(name);
    Totals totals = {0};
    for (setup.seed = 1; setup.seed <= RUNS; setup.seed++) {
        const Report report = play_once(&setup, outing);
        totals.successes += report.succeeded;
        totals.catches += report.catches;
        totals.misses += report.misses;
    }
    return totals;
}

double newcomer_catch_rate(int lag_ticks, bool forgiven)
{
    const Totals totals =
        play_many("classic", (GameSetup){.pure = true, .difficulty = DIFFICULTY_NORMAL},
                  (Outing){.lag_ticks = lag_ticks, .forgiven = forgiven, .levels = 1});
    return 100.0 * totals.catches / (totals.catches + totals.misses);
}

double newcomer_success_rate(const char *pack, int levels, bool pure, Difficulty difficulty)
{
    const GameSetup setup = {.pure = pure, .difficulty = difficulty};
    return 100.0 * play_many(pack, setup, (Outing){.levels = levels}).successes / RUNS;
}

double newcomer_level_rate(const char *pack, int first, int count, int runs)
{
    GameSetup setup = {.pack = court_pack(pack), .difficulty = DIFFICULTY_NORMAL};
    int successes = 0;
    for (setup.level = first; setup.level < first + count; setup.level++)
        for (setup.seed = 1; setup.seed <= (uint64_t)runs; setup.seed++)
            successes += play_once(&setup, (Outing){.levels = 1}).succeeded;
    return 100.0 * successes / (count * runs);
}

static int shortest_first(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

Endurance newcomer_endurance(const Game *rules)
{
    enum { WALLS = 60 };
    int ticks[WALLS];
    int crushed = 0;
    for (int i = 0; i < WALLS; i++) {
        Endless *const game = game_start(rules, &(GameSetup){.seed = (uint64_t)i + 1});
        Newcomer player = {.rng = {~game->seed}};
        Steering steering = {.tap_ticks = rules->tap_ticks};
        for (int tick = MEMORY_TICKS; rules->status(game).phase < PHASE_WON; tick++) {
            const Command command =
                next_command(&player, &steering, &game->court, tick, (Outing){0});
            rules->step(game, &command, &(Events){0});
        }
        ticks[i] = (int)game->ticks_played;
        crushed += game->is_crushed;
        free(game);
    }
    qsort(ticks, WALLS, sizeof ticks[0], shortest_first);
    enum { SHORT = WALLS / 10, MEDIAN = WALLS / 2, LONG = WALLS - 1 - SHORT };
    return (Endurance){.short_seconds = ticks[SHORT] * TICK_SECONDS,
                       .median_seconds = ticks[MEDIAN] * TICK_SECONDS,
                       .long_seconds = ticks[LONG] * TICK_SECONDS,
                       .crushed_percent = 100.0 * crushed / WALLS};
}

DuelRounds newcomer_duel_rounds(double clumsiness, bool only_taps)
{
    int ticks[RUNS];
    int wins = 0;
    for (int i = 0; i < RUNS; i++) {
        const GameSetup setup = {.seed = (uint64_t)i + 1};
        Duel *const sides[2] = {game_start(&DUEL, &setup), game_start(&DUEL, &setup)};
        Newcomer player = {.rng = {~setup.seed}};
        Steering steering = {.tap_ticks = DUEL.tap_ticks};
        Pilot pilot = {.clumsiness = clumsiness, .luck = {setup.seed}};
        int received[2] = {0};
        for (ticks[i] = 0; !sides[0]->wall.is_crushed && !sides[1]->wall.is_crushed; ticks[i]++) {
            Command commands[2] = {next_command(&player, &steering, &sides[0]->wall.court,
                                                MEMORY_TICKS + ticks[i],
                                                (Outing){.only_taps = only_taps}),
                                   DUEL.autopilot(sides[1], &pilot)};
            for (int side = 0; side < 2; side++) {
                commands[side].rows_received = sides[1 - side]->rows_sent - received[side];
                received[side] += commands[side].rows_received;
                DUEL.step(sides[side], &commands[side], &(Events){0});
            }
        }
        wins += !sides[0]->wall.is_crushed;
        free(sides[0]);
        free(sides[1]);
    }
    qsort(ticks, RUNS, sizeof ticks[0], shortest_first);
    enum { MEDIAN = RUNS / 2 };
    return (DuelRounds){.won_percent = 100.0 * wins / RUNS,
                        .median_seconds = ticks[MEDIAN] * TICK_SECONDS};
}
