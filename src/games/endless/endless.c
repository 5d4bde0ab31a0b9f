#include "games/endless/endless.h"

#include <assert.h>
#include <string.h>

#include "core/archiving.h"
#include "games/breakout/bricks.h"
#include "games/breakout/stages.h"
#include "games/endless/scraps.h"

#define WIDE_WALL                                                                                  \
    .field_width = 480, .layout = {.x = 2, .y = 15, .gap = 5, .width = 25, .height = 10},          \
    .columns = ROW_COLUMNS, .paddle_width = 108, .balls_max = 5, .bombs = BOMBS,                   \
    .first_row_ticks = 17 * TICKS_PER_SECOND / 4, .rows_to_double_pace = 64

static const WallRules ENDLESS_RULES = {WIDE_WALL, .thin_wall_bricks = 16};
/* All must meet the same timetable, so a player who is ahead has to wait. */
static const WallRules DAILY_RULES = {WIDE_WALL, .time_limit_ticks = DAILY_TICKS};

enum {
    FIRST_ROWS = ROWS_PER_FIGURE,
    ROW_TICKS_MIN = TICKS_PER_SECOND / 10,
    THIN_WALL_TICKS = TICKS_PER_SECOND,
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
    for (int column = 0; column < game->rules->columns; column++)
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
    const int columns = game->rules->columns;
    game->bombs--;
    for (int place = (WALL_ROWS - BOMBED_ROWS) * columns; place < grid_places(&court->grid);
         place++) {
        const Brick brick = court->grid.bricks[place];
        const Box box = grid_brick_box(&court->grid, place);
        court->grid.bricks[place] = (Brick){0};
        court->alarms[place] = (Alarms){0};
        if (brick.kind == BRICK_NONE)
            continue;
        events_add(events, EVENT_BRICK_BROKEN, box, brick.colour);
        if (place / columns == WALL_ROWS - 1)
            events_add(events, EVENT_EXPLOSION, box, 0);
    }
}

void endless_add_row(Endless *game, const Row *row, const Events *events)
{
    const size_t columns = (size_t)game->rules->columns;
    const size_t kept = (WALL_ROWS - 1) * columns;
    Breakout *const court = &game->court;
    if (endless_room(game) == 0 && game->bombs > 0) {
        set_off_bomb(game, events);
    } else if (endless_room(game) == 0) {
        game->is_crushed = true;
        court->stage = STAGE_LOST;
        events_add(events, EVENT_EXPLOSION, paddle_box(&court->paddle), 0);
        return;
    }
    memmove(court->grid.bricks + columns, court->grid.bricks, kept * sizeof(Brick));
    memcpy(court->grid.bricks, row->bricks, columns * sizeof(Brick));
    memmove(court->alarms + columns, court->alarms, kept * sizeof(Alarms));
    memset(court->alarms, 0, columns * sizeof(Alarms));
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
    const double progress = (double)game->rows_made / game->rules->rows_to_double_pace;
    game->ticks_to_row =
        max_int((int)(game->rules->first_row_ticks / (1 + progress * progress)), ROW_TICKS_MIN);
}

void endless_start(Endless *game, uint64_t seed, const WallRules *rules)
{
    assert(rules->columns <= ROW_COLUMNS);
    game->rules = rules;
    game->seed = seed;
    game->bombs = rules->bombs;
    game->court.setup = (GameSetup){.seed = seed, .difficulty = DIFFICULTY_NORMAL};
    game->court.rng = (Rng){seed};
    game->court.spare_lives = SPARE_LIVES;
    game->court.usual_paddle_width = rules->paddle_width;
    Field field = FIELD_DEFAULT;
    field.width = rules->field_width;
    stages_set_court(&game->court, &(Grid){.field = field,
                                           .layout = rules->layout,
                                           .columns = rules->columns,
                                           .rows = WALL_ROWS});
    while (game->rows_made < FIRST_ROWS)
        bring_next_row(game, &(Events){0});
}

static void start(void *state, const GameSetup *setup)
{
    endless_start(state, setup->seed, &ENDLESS_RULES);
}

static void start_daily(void *state, const GameSetup *setup)
{
    endless_start(state, setup->seed, &DAILY_RULES);
}

static void step(void *state, const Command *command, const Events *events)
{
    Endless *const game = state;
    const int bricks_before = game->court.breakable_left;
    stages_step(&game->court, command, events);
    if (game->court.stage != STAGE_RALLY)
        return;
    game->court.ball_count = min_int(game->court.ball_count, game->rules->balls_max);
    if (game->court.breakable_left < bricks_before)
        scraps_smash(&game->court, events);
    game->ticks_played++;
    const int limit = game->rules->time_limit_ticks;
    if (limit > 0 && (int)game->ticks_played >= limit) {
        game->court.stage = STAGE_WON;
        events_add(events, EVENT_LEVEL_CLEARED, grid_field_box(&game->court.grid), 0);
        return;
    }
    if (game->court.breakable_left < game->rules->thin_wall_bricks)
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

static bool has_wall_shape(const Grid *grid, const WallRules *rules)
{
    return grid->columns == rules->columns && grid->rows == WALL_ROWS &&
           memcmp(&grid->layout, &rules->layout, sizeof grid->layout) == 0;
}

static void archive_endless(void *state, Archive *archive)
{
    Endless *const game = state;
    archive_bits(archive, "wall seed", &game->seed);
    archive_int(archive, "rows made", &game->rows_made, FIRST_ROWS, ARCHIVED_COUNT_MAX);
    archive_int(archive, "ticks to row", &game->ticks_to_row, 0, game->rules->first_row_ticks);
    archive_tick(archive, "ticks played", &game->ticks_played);
    archive_int(archive, "bombs", &game->bombs, 0, game->rules->bombs);
    archive_bool(archive, "crushed", &game->is_crushed);
    game->court.setup.level = 0; /* there are more waves than a pack can have levels */
    BREAKOUT.archive(&game->court, archive);
    game->court.setup.level = wave_of(game);
    archive_require(archive, has_wall_shape(&game->court.grid, game->rules) &&
                                 game->court.stage != STAGE_CLEARED &&
                                 game->court.stage != STAGE_ENDING);
}

#define SHARED_RULES                                                                               \
    .state_size = sizeof(Endless), .step = step, .autopilot = autopilot, .status = status,         \
    .archive = archive_endless, .paddle_step = PADDLE_STEP, .tap_ticks = 8

const Game ENDLESS = {.start = start, SHARED_RULES};
const Game DAILY = {.start = start_daily, SHARED_RULES};
