#include "games/breakout/stages.h"

#include "games/breakout/balls.h"
#include "games/breakout/bricks.h"
#include "games/breakout/creatures.h"
#include "games/breakout/lightning.h"
#include "games/breakout/movement.h"
#include "games/breakout/pickups.h"

static const double PADDLE_WIDTHS[DIFFICULTY_COUNT] = {132, 108, 84};
static const double WIDE_FACTOR = 1.5;
static const double NARROW_FACTOR = 2.0 / 3;
static const double PADDLE_GROWTH_PER_TICK = 3;

/* A player far away sees the ball late and is obeyed late. A paddle that is plainly a little wider
 * makes up for most of that, and unlike a catch that is judged afterwards it shows nothing odd. */
static const double WIDTH_PER_LAG_TICK = 3.75;
enum { UNSKIPPED_TICKS = 20 };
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
    game->bolt_count = 0;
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
                            .width = game->usual_paddle_width,
                            .height = PADDLE_HEIGHT};
    bricks_load(game, grid);
    game->lightning_target = NO_PLACE;
    game->lightning_scar = 0;
    game->idle_returns = IDLE_RETURNS;
    wait_for_serve(game);
}

void stages_set_level(Breakout *game, const Level *level)
{
    const Grid grid = level_grid(level);
    stages_set_court(game, &grid);
    game->tally = (Tally){.par_seconds = level_par(level), .score_before = game->score};
    game->movers = level_movers(level);
    creatures_load(game);
    movement_place(game);
}

/* Enters the first playable level from `index` on. */
static void enter_level(Breakout *game, int index)
{
    const Pack *const pack = game->setup.pack;
    const int level = pack_next_playable(pack, index);
    if (level >= pack->count) {
        enter_stage(game, *pack->ending && !game->setup.pure ? STAGE_ENDING : STAGE_WON);
        return;
    }
    game->setup.level = level;
    stages_set_level(game, &pack->levels[level]);
    game->has_random_pickups = !holds_pickups(&game->grid);
}

void stages_start(void *state, const GameSetup *setup)
{
    Breakout *const game = state;
    game->setup = *setup;
    game->rng = (Rng){setup->seed};
    game->spare_lives = SPARE_LIVES;
    game->usual_paddle_width = PADDLE_WIDTHS[setup->difficulty];
    game->grid.field = FIELD_DEFAULT;
    game->grid.layout = LAYOUT_DEFAULT;
    enter_level(game, setup->level);
}

static void move_paddle(Breakout *game, const Command *command)
{
    Paddle *const paddle = &game->paddle;
    double width = game->usual_paddle_width;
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
    if (fabs(x - paddle->x) >= 1)
        game->idle_returns = 0;
    paddle_move_to(paddle, x, grid_field_box(&game->grid));
}

static void clear_level(Breakout *game, const Events *events)
{
    events_add(events, EVENT_LAST_BLOW, game->last_blow, 0);
    if (creatures_boss_hits(game) > 0)
        bricks_blow_away(game, events);
    events_add(events, EVENT_LEVEL_CLEARED, grid_field_box(&game->grid), 0);
    enter_stage(game, STAGE_CLEARED);
    pickups_clear(game);
    game->ball_count = game->bolt_count = 0;
    if (game->setup.pure)
        return;
    if (game->spare_lives < SPARE_LIVES)
        game->spare_lives++;
    const Bonuses bonuses = tally_bonuses(&game->tally);
    const int points = bonuses.combo + bonuses.no_miss + bonuses.time;
    game->score += points;
    events_add(events, EVENT_SCORED, paddle_box(&game->paddle), points);
}

/* A boss's level ends with the boss, whatever bricks are left. */
static bool is_cleared(const Breakout *game)
{
    return (creatures_boss_hits(game) > 0 ? creatures_boss_hits_left(game)
                                          : game->breakable_left) == 0;
}

static void play_rally(Breakout *game, const Events *events)
{
    if (!game->setup.pure) {
        pickups_step(game, events);
        if (!breakout_is_endless(game))
            lightning_step(game, events);
    }
    creatures_step(game, events);
    if (!breakout_is_endless(game) && is_cleared(game)) {
        clear_level(game, events);
    } else if (game->ball_count == 0 && game->spare_lives == 0) {
        enter_stage(game, STAGE_LOST);
    } else if (game->ball_count == 0) {
        game->spare_lives--;
        game->tally.lives_lost++;
        wait_for_serve(game);
    }
}

/* A key skips it, though not one that was meant for the play just before. */
static bool has_shown_for(const Breakout *game, const Command *command, uint32_t ticks)
{
    const uint32_t shown = game->tick - game->stage_began;
    return shown >= ticks || (command->action && !game->setup.pure && shown >= UNSKIPPED_TICKS);
}

void stages_step(void *state, const Command *command, const Events *events)
{
    Breakout *const game = state;
    if (game->stage == STAGE_WON || game->stage == STAGE_LOST)
        return;
    game->tick++;
    move_paddle(game, command);

    if (game->stage == STAGE_ENDING) {
        if (has_shown_for(game, command, ENDING_TICKS))
            enter_stage(game, STAGE_WON);
        return;
    }
    if (game->stage == STAGE_CLEARED) {
        if (has_shown_for(game, command, game->setup.pure ? BREATHER_TICKS : TALLY_TICKS))
            enter_level(game, game->setup.level + 1);
        if (game->stage == STAGE_SERVING)
            events_add(events, EVENT_LEVEL_BEGUN, grid_field_box(&game->grid), 0);
        return;
    }
    if (game->stage == STAGE_SERVING && command->action) {
        enter_stage(game, STAGE_RALLY);
        lightning_postpone(game);
    }
    if (game->stage == STAGE_RALLY) {
        game->tally.ticks++;
        movement_step(game);
    }
    balls_step(game, command->action, events);
    if (game->stage == STAGE_RALLY) {
        bricks_step(game, events);
        play_rally(game, events);
    }
}
