/* The ball, the walls, the bricks and the paddle. */
#include "support/court.h"
#include "support/harness.h"

/* One brick from (200, 100) to (240, 120), which nothing breaks, and one out of the way. */
static const char ONE_WALL[] = "level:\n0,0,0,40,20,\n-----------R|||||-----!R";

static void step(Breakout *game)
{
    court_step(game, (Command){0}, 1, EVENT_SCORED);
}

static double degrees_from_up(Vec velocity)
{
    return atan2(velocity.x, -velocity.y) * 180 / M_PI;
}

TEST(a_bounce_keeps_the_distance_still_to_travel)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const double limit = 480 - BALL_RADIUS;
    const Ball *const ball = court_launch(game, (Vec){limit - 5, 200}, (Vec){7 * 60, 60});
    step(game);
    EXPECT_NEAR(ball->centre.x, limit - 2);
    EXPECT_NEAR(ball->centre.y, 201);
    EXPECT_NEAR(ball->velocity.x, -7 * 60);
    EXPECT_NEAR(ball->velocity.y, 60);
}

TEST(a_corner_of_the_field_sends_the_ball_back_the_way_it_came)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball = court_launch(game, (Vec){6, 6}, (Vec){-180, -180});
    step(game);
    EXPECT_NEAR(ball->centre.x, 7);
    EXPECT_NEAR(ball->centre.y, 7);
    EXPECT(ball->velocity.x == 180 && ball->velocity.y == 180);
}

TEST(a_ball_that_overlaps_a_wall_leaves_it_without_jitter)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball = court_launch(game, (Vec){1, 200}, (Vec){60, -60});
    for (int tick = 1; tick < 10; tick++) {
        step(game);
        EXPECT_NEAR(ball->centre.x, 1 + tick);
    }
}

static const struct {
    Vec from, heading, leaves;
} APPROACHES[] = {
    {{194, 110}, {1, 0.5}, {-1, 0.5}}, {{246, 110}, {-1, -0.5}, {1, -0.5}}, /* sides */
    {{220, 94}, {0.5, 1}, {0.5, -1}},  {{220, 126}, {-0.5, -1}, {-0.5, 1}}, /* top and bottom */
    {{194, 94}, {1, 1}, {-1, -1}},     {{246, 94}, {-1, 1}, {1, -1}},       /* corners */
    {{194, 126}, {1, -1}, {-1, 1}},    {{246, 126}, {-1, -1}, {1, 1}},
    {{194, 125.5}, {1, -1}, {-1, -1}}, {{194.5, 126}, {1, -1}, {1, 1}}, /* just beside a corner */
};

TEST_EACH(every_face_and_corner_of_a_brick_rebounds, COUNT_OF(APPROACHES))
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball =
        court_launch(game, APPROACHES[row].from, vec_scaled(APPROACHES[row].heading, 120));
    step(game);
    EXPECT_NEAR(ball->velocity.x, 120 * APPROACHES[row].leaves.x);
    EXPECT_NEAR(ball->velocity.y, 120 * APPROACHES[row].leaves.y);
}

TEST_EACH(the_seam_between_two_bricks_reflects_once, 2)
{
    const int gap = 5 * row;
    for (int quarter = -24; quarter <= 24; quarter++) {
        Breakout *const game = court_start(scratch_format("100,100,%d,25,10,#R#R", gap), PURE);
        const double x = 125 + gap / 2.0 + quarter / 4.0;
        const Ball *const ball = court_launch(game, (Vec){x - 1, 116}, (Vec){120, -120});
        court_step(game, (Command){0}, 3, EVENT_SCORED);
        EXPECT(ball->velocity.x == 120 && ball->velocity.y == 120);
        EXPECT(game->score == 10);
        EXPECT(quarter == 0 || game->grid.bricks[quarter > 0].hits == 2);
    }
}

TEST_EACH(the_paddle_steers_to_45_degrees_at_its_ends, 5)
{
    const double share = (row - 2) / 2.0;
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Vec above = {game->paddle.x + share * game->paddle.width / 2, 294};
    const Ball *const ball = court_launch(game, above, (Vec){0, 130});
    step(game);
    EXPECT_NEAR(degrees_from_up(ball->velocity), 45 * share);
}

TEST(the_side_of_the_paddle_returns_a_ball_too)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball =
        court_launch(game, (Vec){paddle_box(&game->paddle).left - 6, 303}, (Vec){120, 60});
    step(game);
    EXPECT_NEAR(degrees_from_up(ball->velocity), -45);
}

TEST(a_paddle_that_runs_into_the_ball_lifts_it)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball =
        court_launch(game, (Vec){paddle_box(&game->paddle).right + 8, 305}, (Vec){0, 60});
    court_step(game, (Command){.move = 2}, 1, EVENT_SCORED);
    EXPECT(ball->velocity.y < 0 && !box_overlaps(ball_box(ball), paddle_box(&game->paddle)));
}

TEST(wall_and_paddle_in_one_tick_at_top_speed)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball = court_launch(game, (Vec){5.5, 293.5}, (Vec){-240, 240});
    const int catches = court_step(game, (Command){.has_pointer = true}, 1, EVENT_PADDLE_HIT);
    EXPECT(catches == 1 && ball->velocity.y < 0 && ball->centre.y < 295);
}

TEST(the_paddle_stays_inside_the_field)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    court_step(game, (Command){.move = -2}, 100, EVENT_SCORED);
    EXPECT_NEAR(paddle_box(&game->paddle).left, 0);
    court_step(game, (Command){.has_pointer = true, .pointer_x = 9999}, 1, EVENT_SCORED);
    EXPECT_NEAR(paddle_box(&game->paddle).right, 480);
}

TEST(turning_keeps_the_speed_and_stays_away_from_horizontal)
{
    Rng rng = {1};
    Ball ball = {.velocity = {30, -40}};
    for (int i = 0; i < 10000; i++) {
        ball_turn(&ball, rng_between(&rng, -1, 1));
        EXPECT(fabs(vec_length(ball.velocity) - 50) < 1e-6);
        EXPECT(fabs(degrees_from_up(ball.velocity)) < 70.001);
    }
}

static void expect_in_the_open(const Breakout *game, const Ball *ball)
{
    const Box body = box_grown(ball_box(ball), -1e-6);
    EXPECT(body.left > 0 && body.top > 0 && body.right < game->grid.field.width);
    EXPECT(!box_overlaps(body, paddle_box(&game->paddle)));
    for (int place = 0; place < grid_places(&game->grid); place++)
        EXPECT(game->grid.bricks[place].kind == BRICK_NONE ||
               !box_overlaps(body, grid_brick_box(&game->grid, place)));
}

/* A wild hand on the keys and mouse, with an autopilot to keep the game going. */
TEST_EACH(no_ball_ends_a_tick_inside_anything, 30)
{
    Breakout *const game = court_start(
        "campaign-1",

        (GameSetup){.seed = (uint64_t)row, .level = row, .difficulty = (Difficulty)(row % 3)});
    Rng rng = {(uint64_t)row};
    Pilot pilot = {0};
    for (int tick = 0; tick < 4000; tick++) {
        Command command = BREAKOUT.autopilot(game, &pilot);
        if (tick / 200 % 2)
            command = (Command){.move = rng_below(&rng, 5) - 2,
                                .has_pointer = rng_chance(&rng, 0.1),
                                .pointer_x = rng_between(&rng, -50, 530),
                                .action = true};
        game->spare_lives = SPARE_LIVES;
        court_step(game, command, 1, EVENT_SCORED);
        for (int i = 0; i < game->ball_count; i++)
            expect_in_the_open(game, &game->balls[i].body);
    }
}

/* The ball is shut in above a wall one unit thick, among bricks that it cannot break. */
TEST_EACH(at_ten_times_the_top_speed_nothing_tunnels_and_speed_is_kept, 40)
{
    static const char CAGE[] = "0,40,7,33,1,-!R--!R-~R--!R|||||!R--~R--!R--!R|||||||"
                               "!R!R!R!R!R!R!R!R!R!R!R!R|||R";
    const double speed = 10 * 260 * 1.3;
    Breakout *const game = court_start(CAGE, PURE);
    Rng rng = {(uint64_t)row};
    const Ball *const ball =
        court_launch(game, (Vec){rng_between(&rng, 10, 470), 20},
                     vec_scaled(ball_heading(rng_between(&rng, -1, 1)), speed));
    for (int tick = 0; tick < 2000; tick++) {
        step(game);
        expect_in_the_open(game, ball);
        EXPECT(ball->centre.y < 136 && fabs(vec_length(ball->velocity) - speed) < 1e-6);
    }
}

TEST(a_ball_in_a_loop_is_turned_out_of_it)
{
    Breakout *const game = court_start(ONE_WALL, PURE);
    const Ball *const ball = court_launch(game, (Vec){220, 50}, (Vec){0, -130});
    court_step(game, (Command){0}, 5 * 60, EVENT_SCORED);
    EXPECT(ball->centre.x == 220);
    EXPECT(court_step(game, (Command){0}, 25 * 60, EVENT_BALL_LOST) > 0 || ball->centre.x != 220);
}
