#include "games/breakout/stages.h"

#include "games/breakout/balls.h"
#include "games/breakout/bricks.h"
#include "games/breakout/lightning.h"
#include "games/breakout/pickups.h"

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

void stages_set_court(Breakout *game, const Grid *grid)
{
    game->paddle = (Paddle){.x = grid->field.width / 2.0,
                            .top = grid->field.paddle_y,
                            .width = PADDLE_WIDTHS[game->setup.difficulty],
                            .height = PADDLE_HEIGHT};
    bricks_load(game, grid);
    game->lightning_target = NO_PLACE;
    game->lightning_scar = 0;
    wait_for_serve(game);
}

/* Enters the first playable level from `index` on. */
static void enter_level(Breakout *game, int index)
{
    const Pack *const pack = game->setup.pack;
    const int level = pack_next_playable(pack, index);
    if (level >= pack->count) {
        enter_stage(game, STAGE_WON);
        return;
    }
    const Grid grid = level_grid(&pack->levels[level]);
    game->setup.level = level;
    game->has_random_pickups = !holds_pickups(&grid);
    stages_set_court(game, &grid);
}

void stages_start(void *state, const GameSetup *setup)
{
    Breakout *const game = state;
    game->setup = *setup;
    game->rng = (Rng){setup->seed};
    game->spare_lives = SPARE_LIVES;
    game->grid.field = FIELD_DEFAULT;
    game->grid.layout = LAYOUT_DEFAULT;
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

static void play_rally(Breakout *game, const Events *events)
{
    if (!game->setup.pure) {
        pickups_step(game, events);
        if (!breakout_is_endless(game))
            lightning_step(game, events);
    }
    if (game->breakable_left == 0 && !breakout_is_endless(game)) {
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

void stages_step(void *state, const Command *command, const Events *events)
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
