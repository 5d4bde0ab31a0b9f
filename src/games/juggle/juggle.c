#include "games/juggle/juggle.h"

#include "core/archiving.h"

enum { SPEED = 128 }; /* of balls and paddle alike */
#define STEP (SPEED * TICK_SECONDS)

static Ball starting_ball(int index)
{
    return (Ball){.centre = {100 + 60 * index, 160}, .velocity = {0, SPEED}, .radius = 5};
}

static void reset_court(Juggle *game)
{
    game->grid = (Grid){.field = {320, 240, 210},
                        .layout = {.x = 32, .y = 32, .width = 32, .height = 16},
                        .columns = JUGGLE_COLUMNS,
                        .rows = JUGGLE_ROWS};
    for (int place = 0; place < grid_places(&game->grid); place++)
        game->grid.bricks[place] = (Brick){.kind = BRICK_PLAIN, .hits = 1, .colour = BRICK_GREEN};
    for (int i = 0; i < JUGGLE_BALLS; i++)
        game->balls[i] = starting_ball(i);
    game->paddle = (Paddle){.x = 160, .top = game->grid.field.paddle_y, .width = 120, .height = 15};
}

static void start(void *state, const GameSetup *setup)
{
    (void)setup; /* nothing here is left to chance */
    reset_court(state);
}

static int direction_of(const Juggle *game, const Command *command)
{
    if (!command->has_pointer || !command->pointer_down)
        return clamp_int(command->move, -1, 1);
    const double offset = command->pointer_x - game->paddle.x;
    const double middle_third = game->paddle.width / 6;
    return (offset > middle_third) - (offset < -middle_third);
}

/* Destroys each block that the ball's centre enters on its way to the contact. */
static void cut_through_blocks(Juggle *game, const Ball *ball, double seconds, const Events *events)
{
    const Ball centre = {ball->centre, ball->velocity, 0};
    for (;;) {
        Contact contact = ball_free_flight(&centre, seconds);
        const int place = grid_sweep(&game->grid, &centre, &contact);
        if (place == NO_PLACE)
            return;
        game->grid.bricks[place].kind = BRICK_NONE;
        game->score++;
        const Box box = grid_brick_box(&game->grid, place);
        events_add(events, EVENT_BRICK_BROKEN, box, BRICK_GREEN);
        events_add(events, EVENT_SCORED, box, 1);
    }
}

static void fly(Juggle *game, Ball *ball, const Events *events)
{
    double seconds = TICK_SECONDS;
    for (int i = 0; i < CONTACTS_PER_TICK_MAX; i++) {
        Contact contact = ball_free_flight(ball, seconds);
        const bool wall = ball_sweep_walls(ball, grid_field_box(&game->grid), &contact);
        const bool paddle = paddle_sweep(&game->paddle, ball, &contact);
        cut_through_blocks(game, ball, contact.seconds, events);
        ball->centre = contact.centre;
        seconds -= contact.seconds;

        if (paddle) {
            paddle_return(&game->paddle, ball);
            events_add(events, EVENT_PADDLE_HIT, ball_box(ball), 0);
        } else if (wall) {
            ball_reflect(ball, &contact);
        } else {
            return;
        }
    }
}

static void step(void *state, const Command *command, const Events *events)
{
    Juggle *const game = state;
    const Box field = grid_field_box(&game->grid);
    paddle_move_to(&game->paddle, game->paddle.x + direction_of(game, command) * STEP, field);

    const int64_t score_before = game->score;
    for (int i = 0; i < JUGGLE_BALLS; i++) {
        Ball *const ball = &game->balls[i];
        fly(game, ball, events);
        if (ball_box(ball).top > field.bottom) {
            events_add(events, EVENT_BALL_LOST, ball_box(ball), 0);
            *ball = starting_ball(i);
        }
    }
    if (game->score != score_before && grid_count_breakable(&game->grid) == 0) {
        reset_court(game);
        events_add(events, EVENT_LEVEL_CLEARED, field, 0);
    }
}

/* The tilt that sends a ball from `from` most nearly straight at a block. */
static double tilt_at_a_block(const Juggle *game, Vec from)
{
    double best_slope = HUGE_VAL;
    for (int place = 0; place < grid_places(&game->grid); place++) {
        const Vec block = box_centre(grid_brick_box(&game->grid, place));
        const double slope = (block.x - from.x) / (from.y - block.y);
        if (game->grid.bricks[place].kind != BRICK_NONE && fabs(slope) < fabs(best_slope))
            best_slope = slope;
    }
    /* Within half a degree of the arc tangent, which the simulation may not call. */
    const double slope = clamp(best_slope, -0.9, 0.9);
    return slope * (1 + 0.35 * (1 - fabs(slope)));
}

static Command autopilot(const void *state, Pilot *pilot)
{
    const Juggle *const game = state;
    const Paddle *const paddle = &game->paddle;
    pilot->goal_x = paddle->x;
    double soonest = HUGE_VAL;
    for (int i = 0; i < JUGGLE_BALLS; i++) {
        if (game->balls[i].velocity.y <= 0 || game->balls[i].centre.y > paddle->top)
            continue;
        const Contact landing =
            ball_landing(&game->balls[i], grid_field_box(&game->grid), paddle->top);
        const double gap = fabs(landing.centre.x - paddle->x) - paddle->width / 2;
        if (landing.seconds < soonest && gap <= landing.seconds * SPEED) {
            soonest = landing.seconds;
            pilot->goal_x =
                landing.centre.x - tilt_at_a_block(game, landing.centre) * paddle->width / 2;
        }
    }
    return (Command){.move = paddle_move_towards(paddle, pilot->goal_x, STEP, 1)};
}

static GameStatus status(const void *state)
{
    const Juggle *const game = state;
    return (GameStatus){.phase = PHASE_PLAYING, .score = game->score, .lives = NO_LIVES};
}

static void archive_state(void *state, Archive *archive)
{
    Juggle *const game = state;
    archive_score(archive, &game->score);
    archive_double(archive, "paddle x", &game->paddle.x, 0, game->grid.field.width);
    for (int i = 0; i < JUGGLE_BALLS; i++)
        archive_ball(archive, "ball", &game->balls[i]);
    for (int place = 0; place < grid_places(&game->grid); place++) {
        bool stands = game->grid.bricks[place].kind != BRICK_NONE;
        archive_bool(archive, "block", &stands);
        game->grid.bricks[place].kind = stands ? BRICK_PLAIN : BRICK_NONE;
    }
}

const Game JUGGLE = {
    .state_size = sizeof(Juggle),
    .start = start,
    .step = step,
    .autopilot = autopilot,
    .status = status,
    .archive = archive_state,
    .paddle_step = STEP,
    .tap_ticks = 28,
};
