#include "games/juggle/juggle.h"
#include "support/harness.h"

static Juggle *start(void)
{
    Juggle *const game = scratch_zeroed(sizeof *game);
    JUGGLE.start(game, &(GameSetup){0});
    return game;
}

static void step(Juggle *game, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++)
        JUGGLE.step(game, &command, &(Events){0});
}

static void expect_starting_ball(const Ball *ball, int index)
{
    EXPECT(ball->centre.x == 100 + 60 * index && ball->centre.y == 160 && ball->radius == 5);
    EXPECT(ball->velocity.x == 0 && ball->velocity.y == 128);
}

static void expect_fresh_court(const Juggle *game)
{
    const Box first = grid_brick_box(&game->grid, 0);
    const Box last = grid_brick_box(&game->grid, 39);
    const Box paddle = paddle_box(&game->paddle);
    EXPECT(game->grid.field.width == 320 && game->grid.field.height == 240);
    EXPECT(game->grid.columns == 8 && grid_count_breakable(&game->grid) == 40 &&
           game->grid.bricks[0].colour == BRICK_GREEN);
    EXPECT(first.left == 32 && first.top == 32 && first.right == 64 && first.bottom == 48);
    EXPECT(last.right == 288 && last.bottom == 112);
    EXPECT(paddle.left == 100 && paddle.top == 210 && paddle.right == 220 && paddle.bottom == 225);
    for (int i = 0; i < JUGGLE_BALLS; i++)
        expect_starting_ball(&game->balls[i], i);
}

TEST(it_starts_at_once_on_a_full_court)
{
    const Juggle *const game = start();
    expect_fresh_court(game);
    EXPECT(JUGGLE.status(game).phase == PHASE_PLAYING && JUGGLE.status(game).lives == NO_LIVES);
}

TEST(a_ball_passes_through_each_block_that_its_centre_enters)
{
    Juggle *const game = start();
    game->balls[0] = (Ball){{62, 114.5}, {0, -128}, 5};
    step(game, (Command){0}, 1);
    EXPECT(game->score == 0);
    step(game, (Command){0}, 39);
    EXPECT(game->score == 5 && game->balls[0].velocity.y == -128);
    for (int y = 0; y < JUGGLE_ROWS; y++)
        EXPECT(grid_at(&game->grid, 0, y).kind == BRICK_NONE &&
               grid_at(&game->grid, 1, y).kind == BRICK_PLAIN);
}

TEST(a_centre_that_only_clips_a_corner_still_takes_the_block)
{
    Juggle *const game = start();
    game->balls[0] = (Ball){{31.5, 111}, {90, 90}, 5};
    step(game, (Command){0}, 1);
    EXPECT(game->score == 1);
}

TEST(a_ball_wholly_below_the_field_restarts_at_its_own_place)
{
    Juggle *const game = start();
    game->balls[2].centre = (Vec){10, 242};
    step(game, (Command){0}, 1);
    EXPECT(game->balls[2].centre.y > 244);
    step(game, (Command){0}, 1);
    expect_starting_ball(&game->balls[2], 2);
}

TEST(the_last_block_resets_the_court_and_the_score_carries_on)
{
    Juggle *const game = start();
    Pilot pilot = {0};
    for (int tick = 0; tick < 120 * 60 && game->score < 40; tick++)
        step(game, JUGGLE.autopilot(game, &pilot), 1);
    EXPECT(game->score == 40);
    expect_fresh_court(game);
}

TEST(the_paddle_moves_at_128_however_hard_it_is_pushed)
{
    Juggle *const game = start();
    step(game, (Command){.move = 2}, 15);
    EXPECT_NEAR(game->paddle.x, 160 + 32);
    step(game, (Command){.move = -1}, 100);
    EXPECT_NEAR(paddle_box(&game->paddle).left, 0);
}

TEST(a_held_button_draws_the_paddle_until_the_pointer_is_over_its_middle_third)
{
    Juggle *const game = start();
    step(game, (Command){.has_pointer = true, .pointer_x = 240}, 15);
    EXPECT(game->paddle.x == 160);
    const Command held = {.has_pointer = true, .pointer_down = true, .pointer_x = 240};
    step(game, held, 15);
    EXPECT_NEAR(game->paddle.x, 192);
    step(game, held, 30);
    EXPECT(game->paddle.x >= 220 && game->paddle.x < 222.2);
}
