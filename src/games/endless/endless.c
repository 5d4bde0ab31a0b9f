#include "games/endless/endless.h"

#include <string.h>

#include "core/archiving.h"
#include "games/breakout/bricks.h"
#include "games/breakout/stages.h"
#include "games/endless/scraps.h"

static const Layout LAYOUT = {.x = 2, .y = 15, .gap = 5, .width = 25, .height = 10};

enum {
    FIRST_ROWS = ROWS_PER_FIGURE,
    FIRST_ROW_TICKS = 17 * TICKS_PER_SECOND / 4,
    ROWS_TO_DOUBLE_PACE = 64,
    ROW_TICKS_MIN = TICKS_PER_SECOND / 10,
    THIN_WALL_BRICKS = 16,
    THIN_WALL_TICKS = TICKS_PER_SECOND,
    BALLS_IN_PLAY_MAX = 5, /* a swarm would leave no wall, and nothing to aim */
    BOMBED_ROWS = 12,
};

int endless_room_in(const Endless *game, int column)
{
    int room = 0;
    while (room < WALL_ROWS &&
           grid_at(&game->court.grid, column, WALL_ROWS - 1 - room).kind == BRICK_NONE)
        room++;
    return room;
}

int endless_room(const Endless *game)
{
    int room = WALL_ROWS;
    for (int column = 0; column < ROW_COLUMNS; column++)
        room = min_int(room, endless_room_in(game, column));
    return room;
}

/* No ball may be left inside a brick, and moving it instead would spoil the player's aim. */
static void smash_bricks_on_balls(Breakout *court, const Events *events)
{
    for (int place = 0; place < grid_places(&court->grid); place++)
        if (court->grid.bricks[place].kind != BRICK_NONE && bricks_hold_ball(court, place))
            bricks_strike(court, place, BLOW_SMASH, events);
}

/* What it destroys scores nothing and drops nothing, so it is never worth waiting for. */
static void set_off_bomb(Endless *game, const Events *events)
{
    Breakout *const court = &game->court;
    game->bombs--;
    for (int place = (WALL_ROWS - BOMBED_ROWS) * ROW_COLUMNS; place < grid_places(&court->grid);
         place++) {
        const Brick brick = court->grid.bricks[place];
        const Box box = grid_brick_box(&court->grid, place);
        court->grid.bricks[place] = (Brick){0};
        court->alarms[place] = (Alarms){0};
        if (brick.kind == BRICK_NONE)
            continue;
        events_add(events, EVENT_BRICK_BROKEN, box, brick.colour);
        if (place / ROW_COLUMNS == WALL_ROWS - 1)
            events_add(events, EVENT_EXPLOSION, box, 0);
    }
}

void endless_add_row(Endless *game, const Row *row, const Events *events)
{
    enum { KEPT = (WALL_ROWS - 1) * ROW_COLUMNS };
    Breakout *const court = &game->court;
    if (endless_room(game) == 0 && game->bombs > 0) {
        set_off_bomb(game, events);
    } else if (endless_room(game) == 0) {
        game->is_crushed = true;
        court->stage = STAGE_LOST;
        events_add(events, EVENT_EXPLOSION, paddle_box(&court->paddle), 0);
        return;
    }
    memmove(court->grid.bricks + ROW_COLUMNS, court->grid.bricks, KEPT * sizeof(Brick));
    memcpy(court->grid.bricks, row->bricks, sizeof row->bricks);
    memmove(court->alarms + ROW_COLUMNS, court->alarms, KEPT * sizeof(Alarms));
    memset(court->alarms, 0, ROW_COLUMNS * sizeof(Alarms));
    court->breakable_left = grid_count_breakable(&court->grid);
    court->course_changes++;
    smash_bricks_on_balls(court, events);
}

static int wave_of(const Endless *game)
{
    return (game->rows_made - 1) / ROWS_PER_WAVE;
}

static void bring_next_row(Endless *game, const Events *events)
{
    const Row row = rows_make(game->seed, game->rows_made);
    endless_add_row(game, &row, events);
    if (game->is_crushed)
        return;
    game->rows_made++;
    game->court.setup.level = wave_of(game);
    const double progress = (double)game->rows_made / ROWS_TO_DOUBLE_PACE;
    game->ticks_to_row = max_int((int)(FIRST_ROW_TICKS / (1 + progress * progress)), ROW_TICKS_MIN);
}

static void start(void *state, const GameSetup *setup)
{
    Endless *const game = state;
    game->seed = setup->seed;
    game->bombs = BOMBS;
    game->court.setup = (GameSetup){.seed = setup->seed, .difficulty = DIFFICULTY_NORMAL};
    game->court.rng = (Rng){setup->seed};
    game->court.spare_lives = SPARE_LIVES;
    stages_set_court(&game->court, &(Grid){.field = FIELD_DEFAULT,
                                           .layout = LAYOUT,
                                           .columns = ROW_COLUMNS,
                                           .rows = WALL_ROWS});
    while (game->rows_made < FIRST_ROWS)
        bring_next_row(game, &(Events){0});
}

static void start_daily(void *state, const GameSetup *setup)
{
    start(state, setup);
    ((Endless *)state)->is_daily = true;
}

static void step(void *state, const Command *command, const Events *events)
{
    Endless *const game = state;
    const int bricks_before = game->court.breakable_left;
    stages_step(&game->court, command, events);
    if (game->court.stage != STAGE_RALLY)
        return;
    game->court.ball_count = min_int(game->court.ball_count, BALLS_IN_PLAY_MAX);
    if (game->court.breakable_left < bricks_before)
        scraps_smash(&game->court, events);
    game->ticks_played++;
    if (game->is_daily && game->ticks_played >= DAILY_TICKS) {
        game->court.stage = STAGE_WON;
        events_add(events, EVENT_LEVEL_CLEARED, grid_field_box(&game->court.grid), 0);
        return;
    }
    /* A player who is ahead need not wait, except where all must meet the same timetable. */
    if (!game->is_daily && game->court.breakable_left < THIN_WALL_BRICKS)
        game->ticks_to_row = min_int(game->ticks_to_row, THIN_WALL_TICKS);
    if (--game->ticks_to_row <= 0)
        bring_next_row(game, events);
}

static Command autopilot(const void *state, Pilot *pilot)
{
    return BREAKOUT.autopilot(&((const Endless *)state)->court, pilot);
}

static GameStatus status(const void *state)
{
    const Endless *const game = state;
    GameStatus now = BREAKOUT.status(&game->court);
    if (game->is_crushed) {
        now.reason = "The wall reached the paddle";
    } else if (now.phase == PHASE_WON) {
        now.headline = "TIME UP!";
        now.reason = "You lasted all three minutes";
    }
    return now;
}

static bool has_wall_shape(const Grid *grid)
{
    return grid->columns == ROW_COLUMNS && grid->rows == WALL_ROWS &&
           memcmp(&grid->layout, &LAYOUT, sizeof LAYOUT) == 0;
}

static void archive_endless(void *state, Archive *archive)
{
    Endless *const game = state;
    archive_bits(archive, "wall seed", &game->seed);
    archive_int(archive, "rows made", &game->rows_made, FIRST_ROWS, ARCHIVED_COUNT_MAX);
    archive_int(archive, "ticks to row", &game->ticks_to_row, 0, FIRST_ROW_TICKS);
    archive_tick(archive, "ticks played", &game->ticks_played);
    archive_int(archive, "bombs", &game->bombs, 0, BOMBS);
    archive_bool(archive, "crushed", &game->is_crushed);
    game->court.setup.level = 0; /* there are more waves than a pack can have levels */
    BREAKOUT.archive(&game->court, archive);
    game->court.setup.level = wave_of(game);
    archive_require(archive, has_wall_shape(&game->court.grid) &&
                                 game->court.stage != STAGE_CLEARED &&
                                 game->court.stage != STAGE_ENDING);
}

#define SHARED_RULES                                                                               \
    .state_size = sizeof(Endless), .step = step, .autopilot = autopilot, .status = status,         \
    .archive = archive_endless, .paddle_step = PADDLE_STEP, .tap_ticks = 8

const Game ENDLESS = {.start = start, SHARED_RULES};
const Game DAILY = {.start = start_daily, SHARED_RULES};
