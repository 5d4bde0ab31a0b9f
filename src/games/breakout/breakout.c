/* The course of a run: serve, rally, lost balls, cleared levels and the end. */
#include "games/breakout/breakout.h"

#include "games/breakout/balls.h"
#include "games/breakout/bricks.h"
#include "games/breakout/lightning.h"
#include "games/breakout/pickups.h"
#include "games/breakout/pilot.h"

static const double PADDLE_WIDTHS[DIFFICULTY_COUNT] = {132, 108, 84};
static const double WIDE_FACTOR = 1.5;
static const double NARROW_FACTOR = 2.0 / 3;
static const double PADDLE_GROWTH_PER_TICK = 3;

/* A player far away sees the ball late and is obeyed late. A paddle that is plainly a little wider
 * makes up for most of that, and unlike a catch that is judged afterwards it shows nothing odd. */
static const double WIDTH_PER_LAG_TICK = 3.75;
enum { LAG_TICKS_UNNOTICED = 3, LAG_TICKS_FORGIVEN_MAX = 12 };

static void enter_stage(Breakout *game, Stage stage)
{
    game->stage = stage;
    game->stage_began = game->tick;
}

static void wait_for_serve(Breakout *game)
{
    enter_stage(game, STAGE_SERVING);
    pickups_clear(game);
    balls_reset(game);
}

static bool holds_pickups(const Grid *grid)
{
    for (int place = 0; place < grid_places(grid); place++)
        if (grid->bricks[place].pickup != PICKUP_NONE)
            return true;
    return false;
}

/* The run as it stands on entering the first playable level from `index`, if there is one. */
static bool progress_on_entering(const Breakout *game, int index, BreakoutProgress *progress)
{
    const Pack *const pack = game->setup.pack;
    const int level = pack_next_playable(pack, index);
    if (level >= pack->count)
        return false;
    const Grid *const grid = &pack->levels[level].grid;
    *progress =
        (BreakoutProgress){level, game->score, game->spare_lives, !holds_pickups(grid), *grid};
    return true;
}

bool breakout_progress(const Breakout *game, BreakoutProgress *progress)
{
    if (game->stage == STAGE_CLEARED)
        return progress_on_entering(game, game->setup.level + 1, progress);
    *progress = (BreakoutProgress){game->setup.level, game->score, game->spare_lives,
                                   game->has_random_pickups, game->grid};
    return game->stage == STAGE_SERVING || game->stage == STAGE_RALLY;
}

void breakout_resume(Breakout *game, const BreakoutProgress *progress)
{
    const Field *const field = &progress->grid.field;
    game->setup.level = progress->level;
    game->score = progress->score;
    game->spare_lives = progress->spare_lives;
    game->has_random_pickups = progress->has_random_pickups;
    game->paddle = (Paddle){field->width / 2.0, field->paddle_y,
                            PADDLE_WIDTHS[game->setup.difficulty], PADDLE_HEIGHT};
    bricks_load(game, &progress->grid);
    wait_for_serve(game);
}

static void enter_level(Breakout *game, int index)
{
    BreakoutProgress progress;
    if (progress_on_entering(game, index, &progress))
        breakout_resume(game, &progress);
    else
        enter_stage(game, STAGE_WON);
}

static void start(void *state, const GameSetup *setup)
{
    Breakout *const game = state;
    game->setup = *setup;
    game->rng = (Rng){setup->seed};
    game->spare_lives = SPARE_LIVES;
    game->grid = GRID_DEFAULT;
    enter_level(game, setup->level);
}

static void move_paddle(Breakout *game, const Command *command)
{
    Paddle *const paddle = &game->paddle;
    double width = PADDLE_WIDTHS[game->setup.difficulty];
    if (breakout_has(game, PICKUP_WIDE))
        width *= WIDE_FACTOR;
    if (breakout_has(game, PICKUP_NARROW))
        width *= NARROW_FACTOR;
    width += WIDTH_PER_LAG_TICK *
             clamp_int(command->lag_ticks - LAG_TICKS_UNNOTICED, 0, LAG_TICKS_FORGIVEN_MAX);
    paddle->width += clamp(width - paddle->width, -PADDLE_GROWTH_PER_TICK, PADDLE_GROWTH_PER_TICK);

    const double x = command->has_pointer
                         ? command->pointer_x
                         : paddle->x + clamp_int(command->move, -2, 2) * PADDLE_STEP;
    paddle_move_to(paddle, x, grid_field_box(&game->grid));
}

static void play_rally(Breakout *game, Events *events)
{
    if (!game->setup.pure) {
        pickups_step(game, events);
        lightning_step(game, events);
    }
    if (game->breakable_left == 0) {
        events_add(events, EVENT_LEVEL_CLEARED, grid_field_box(&game->grid), 0);
        enter_stage(game, STAGE_CLEARED);
        pickups_clear(game);
        game->ball_count = 0;
        if (!game->setup.pure && game->spare_lives < SPARE_LIVES)
            game->spare_lives++;
    } else if (game->ball_count == 0 && game->spare_lives == 0) {
        enter_stage(game, STAGE_LOST);
    } else if (game->ball_count == 0) {
        game->spare_lives--;
        wait_for_serve(game);
    }
}

static void step(void *state, const Command *command, Events *events)
{
    Breakout *const game = state;
    if (game->stage == STAGE_WON || game->stage == STAGE_LOST)
        return;
    game->tick++;
    move_paddle(game, command);

    if (game->stage == STAGE_CLEARED) {
        if (game->tick - game->stage_began >= CLEARED_TICKS)
            enter_level(game, game->setup.level + 1);
        if (game->stage == STAGE_SERVING)
            events_add(events, EVENT_LEVEL_BEGUN, grid_field_box(&game->grid), 0);
        return;
    }
    if (game->stage == STAGE_SERVING && command->action) {
        enter_stage(game, STAGE_RALLY);
        lightning_postpone(game);
    }
    balls_step(game, command->action, events);
    if (game->stage == STAGE_RALLY) {
        bricks_step(game, events);
        play_rally(game, events);
    }
}

static GameStatus status(const void *state)
{
    static const Phase PHASES[] = {[STAGE_SERVING] = PHASE_WAITING,
                                   [STAGE_RALLY] = PHASE_PLAYING,
                                   [STAGE_CLEARED] = PHASE_PLAYING,
                                   [STAGE_WON] = PHASE_WON,
                                   [STAGE_LOST] = PHASE_LOST};
    const Breakout *const game = state;
    return (GameStatus){.phase = PHASES[game->stage],
                        .score = game->score,
                        .lives = game->spare_lives,
                        .level = game->setup.level};
}

const Game BREAKOUT = {
    .state_size = sizeof(Breakout),
    .start = start,
    .step = step,
    .autopilot = breakout_autopilot,
    .status = status,
    .paddle_step = PADDLE_STEP,
    .tap_ticks = 8,
};
