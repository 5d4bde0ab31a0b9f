#include "games/duel/duel.h"

#include "core/archiving.h"
#include "games/breakout/bricks.h"
#include "games/duel/rival.h"

/* Two such courts fit 80 columns, at the scale that breakout has there. */
static const WallRules RULES = {.field_width = 234,
                                .layout = {.y = 15, .gap = 6, .width = 24, .height = 9},
                                .columns = 8,
                                .paddle_width = 66,
                                .balls_max = 3,
                                .first_row_ticks = 5 * TICKS_PER_SECOND,
                                .rows_to_double_pace = 30,
                                .thin_wall_bricks = 6};

enum {
    SERVE_TICKS = TICKS_PER_SECOND, /* then the ball serves itself, since the wall waits for it */
    FOLLOWING_THREAT_TICKS = TICKS_PER_SECOND / 2,
};

static void start(void *state, const GameSetup *setup)
{
    endless_start(&((Duel *)state)->wall, setup->seed, &RULES);
}

static void threaten(Duel *game, int rows, const Events *events)
{
    if (rows <= 0)
        return;
    if (game->threats == 0)
        game->threat_ticks = THREAT_TICKS;
    game->threats = min_int(game->threats + rows, THREATS_MAX);
    events_add(events, EVENT_ROW_THREATENS, grid_field_box(&game->wall.court.grid), 0);
}

/* It is grey and full, but for a gap to shoot through and a brick that blows it open. */
static Row make_sent_row(const Duel *game)
{
    Rng luck = {game->wall.seed + (uint64_t)game->rows_landed};
    Row row = {0};
    for (int column = 0; column < RULES.columns; column++)
        row.bricks[column] = (Brick){.kind = BRICK_PLAIN, .hits = 1, .colour = BRICK_SLATE};
    row.bricks[rng_below(&luck, RULES.columns)] =
        (Brick){.kind = BRICK_EXPLOSIVE, .hits = 1, .colour = BRICK_RED};
    row.bricks[rng_below(&luck, RULES.columns)] = (Brick){0};
    return row;
}

static void land_threat(Duel *game, const Events *events)
{
    if (game->threats == 0 || --game->threat_ticks > 0)
        return;
    const Row row = make_sent_row(game);
    endless_add_row(&game->wall, &row, events);
    game->rows_landed++;
    game->threats--;
    game->threat_ticks = FOLLOWING_THREAT_TICKS;
}

static void spend_charge(Duel *game, const Events *events)
{
    const Box where = grid_field_box(&game->wall.court.grid);
    for (; game->charge >= CHARGE_PER_ROW; game->charge -= CHARGE_PER_ROW) {
        events_add(events, game->threats > 0 ? EVENT_ROW_BLOCKED : EVENT_ROW_SENT, where, 0);
        if (game->threats > 0)
            game->threats--;
        else
            game->rows_sent++;
    }
}

static bool is_row_empty(const Grid *grid, int row)
{
    for (int column = 0; column < grid->columns; column++)
        if (grid_at(grid, column, row).kind != BRICK_NONE)
            return false;
    return true;
}

typedef struct {
    Duel *game;
    const Events *events;
} Step;

static void count_cleared_row(void *context, const Event *event)
{
    const Step *const step = context;
    const Grid *const grid = &step->game->wall.court.grid;
    events_add(step->events, event->kind, event->where, event->detail);
    if (event->kind == EVENT_BRICK_BROKEN &&
        is_row_empty(grid, ((int)event->where.top - grid->layout.y) / grid_pitch_y(grid)))
        step->game->charge++;
}

static void step(void *state, const Command *command, const Events *events)
{
    Duel *const game = state;
    Breakout *const court = &game->wall.court;
    if (court->stage == STAGE_LOST)
        return;

    Command served = *command;
    served.action |=
        court->stage == STAGE_SERVING && court->tick - court->stage_began >= SERVE_TICKS;
    const int multiplier = bricks_multiplier(court);
    const int misses = court->tally.lives_lost;
    court->spare_lives = SPARE_LIVES;
    ENDLESS.step(&game->wall, &served,
                 &(Events){.listen = count_cleared_row, .context = &(Step){game, events}});

    game->charge += max_int(bricks_multiplier(court) - multiplier, 0);
    threaten(game, command->rows_received + court->tally.lives_lost - misses, events);
    spend_charge(game, events);
    if (court->stage != STAGE_LOST)
        land_threat(game, events);
}

static Command autopilot(const void *state, Pilot *pilot)
{
    return rival_steer(&((const Duel *)state)->wall.court, pilot);
}

static GameStatus status(const void *state)
{
    const Duel *const game = state;
    GameStatus now = ENDLESS.status(&game->wall);
    now.lives = NO_LIVES;
    now.rows_sent = game->rows_sent;
    return now;
}

static void archive_duel(void *state, Archive *archive)
{
    Duel *const game = state;
    archive_int(archive, "charge", &game->charge, 0, CHARGE_PER_ROW - 1);
    archive_int(archive, "rows sent", &game->rows_sent, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "threats", &game->threats, 0, THREATS_MAX);
    archive_int(archive, "threat ticks", &game->threat_ticks, 0, THREAT_TICKS);
    archive_int(archive, "rows landed", &game->rows_landed, 0, ARCHIVED_COUNT_MAX);
    ENDLESS.archive(&game->wall, archive);
}

const Game DUEL = {
    .state_size = sizeof(Duel),
    .start = start,
    .step = step,
    .autopilot = autopilot,
    .status = status,
    .archive = archive_duel,
    .paddle_step = PADDLE_STEP,
    .tap_ticks = 6,
};
