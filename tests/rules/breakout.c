/* The rules of pure breakout, and the classic pack. */
#include "games/breakout/trial.h"
#include "support/court.h"
#include "support/harness.h"

static const char TWO_LEVELS[] = "35,35,5,25,10,R!W\n35,35,5,25,10,BB";

TEST_EACH(a_brick_takes_its_hits_and_each_scores_ten, 3)
{
    static const char *const LEVELS[] = {"level:\nR-R", "level:\n@R-R", "level:\n#R-R"};
    Breakout *const game = court_start(LEVELS[row], PURE);
    for (int hits = row + 1; hits > 0; hits--) {
        EXPECT(game->grid.bricks[0].kind == BRICK_PLAIN && game->grid.bricks[0].hits == hits);
        court_hit(game, 0, 0);
    }
    EXPECT(game->grid.bricks[0].kind == BRICK_NONE);
    ck_assert_int_eq(game->score, 10L * (row + 1));
}

TEST(an_unbreakable_brick_scores_nothing_and_need_not_go)
{
    Breakout *const game = court_start(TWO_LEVELS, PURE);
    court_hit(game, 1, 0);
    EXPECT(game->score == 0 && game->grid.bricks[1].kind == BRICK_UNBREAKABLE);
    court_hit(game, 0, 0);
    EXPECT(game->stage == STAGE_CLEARED);
}

TEST(the_ball_rides_the_paddle_until_it_is_served)
{
    Breakout *const game = court_start(TWO_LEVELS, PURE);
    const Ball *const ball = &game->balls[0].body;
    const double offset = ball->centre.x - game->paddle.x;
    court_step(game, (Command){.move = 1}, 600, EVENT_SCORED);
    EXPECT(BREAKOUT.status(game).phase == PHASE_WAITING && ball->radius == 5);
    EXPECT_NEAR(ball->centre.x - game->paddle.x, offset);
    EXPECT_NEAR(ball->centre.y, 295);
    court_step(game, (Command){.action = true}, 2, EVENT_SCORED);
    EXPECT(BREAKOUT.status(game).phase == PHASE_PLAYING && ball->centre.y < 293);
}

TEST(three_spare_lives_make_four_balls)
{
    Breakout *const game = court_start(TWO_LEVELS, PURE);
    for (int spare = 3; spare >= 0; spare--) {
        EXPECT(BREAKOUT.status(game).lives == spare &&
               BREAKOUT.status(game).phase == PHASE_WAITING);
        court_lose_ball(game);
    }
    EXPECT(BREAKOUT.status(game).phase == PHASE_LOST);
}

TEST(clearing_a_level_loads_the_next_and_the_last_one_wins)
{
    Breakout *const game = court_start(TWO_LEVELS, PURE);
    court_lose_ball(game);
    court_hit(game, 0, 0);
    court_step(game, (Command){.move = 1}, BREATHER_TICKS, EVENT_SCORED);
    const GameStatus status = BREAKOUT.status(game);
    EXPECT(status.phase == PHASE_WAITING && status.level == 1 && status.score == 10 &&
           status.lives == 2);
    EXPECT(game->paddle.x == 240 && game->balls[0].held && game->breakable_left == 2);

    court_hit(game, 0, 0);
    court_hit(game, 1, 0);
    court_step(game, (Command){0}, BREATHER_TICKS, EVENT_SCORED);
    EXPECT(BREAKOUT.status(game).phase == PHASE_WON && game->score == 30);
}

TEST(a_level_with_nothing_to_break_is_skipped)
{
    Breakout *const game = court_start("level:\ndraft:\n!R\nlevel:\nR\nlevel:\ndraft:\n", PURE);
    EXPECT(BREAKOUT.status(game).level == 1);
    court_hit(game, 0, 0);
    court_step(game, (Command){0}, BREATHER_TICKS, EVENT_SCORED);
    EXPECT(BREAKOUT.status(game).phase == PHASE_WON);
    EXPECT(trial_play(&(GameSetup){.pack = game->setup.pack}).result == TRIAL_EMPTY);
}

TEST(pure_has_no_pickup_combo_or_lightning)
{
    Breakout *const game = court_start("level:\nR(W) R R R R R R R R R", PURE);
    for (int column = 0; column < 9; column++)
        court_hit(game, column, 0);
    EXPECT(game->score == 90 && game->falling_count == 0);
    EXPECT(court_wait(game, 60 * 60, EVENT_LIGHTNING) == 0 && game->breakable_left == 1);
}

TEST(the_ball_speeds_up_only_as_far_as_the_room_allows)
{
    double speeds[2];
    for (int low = 0; low < 2; low++) {
        Breakout *const game = court_start(low ? "35,250,5,25,10,R" : "35,35,5,25,10,R", PURE);
        for (int i = 0; i < 100; i++) {
            const Ball *const ball = court_launch(game, (Vec){240, 294}, (Vec){0, 130});
            court_step(game, (Command){0}, 1, EVENT_SCORED);
            speeds[low] = vec_length(ball->velocity);
        }
    }
    EXPECT_NEAR(speeds[0], 200);
    EXPECT_NEAR(speeds[1], 130);
}

static const struct {
    int breakable, unbreakable, score;
} CLASSIC[] = {{126, 0, 1260}, {126, 0, 1260}, {96, 8, 960},  {126, 0, 1540},
               {120, 4, 1450}, {84, 28, 840},  {126, 0, 3780}};

TEST_EACH(the_autopilot_clears_each_classic_level_on_200_seeds, COUNT_OF(CLASSIC))
{
    GameSetup setup = PURE;
    setup.pack = court_pack("classic");
    setup.level = row;
    ck_assert_int_eq(setup.pack->count, COUNT_OF(CLASSIC));
    ck_assert_int_eq(grid_count_breakable(court_grid_of(&setup.pack->levels[row])),
                     CLASSIC[row].breakable);
    ck_assert_int_eq(grid_count_unbreakable(court_grid_of(&setup.pack->levels[row])),
                     CLASSIC[row].unbreakable);
    for (setup.seed = 1; setup.seed <= 200; setup.seed++) {
        const Trial trial = trial_play(&setup);
        EXPECT(trial.result == TRIAL_CLEARED && trial.score == CLASSIC[row].score &&
               trial.tally.lives_lost == 0);
    }
}

TEST(under_pure_a_level_is_cleared_when_only_unreachable_bricks_are_left)
{
    Breakout *const game = court_start("level:\n!W!W!W\n!WR!W\n!W!W=S R R", PURE);
    court_hit(game, 3, 2);
    EXPECT(game->stage == STAGE_RALLY);
    court_hit(game, 4, 2);
    EXPECT(game->stage == STAGE_CLEARED && game->score == 20 &&
           grid_count_breakable(&game->grid) == 1);
}

TEST(an_explosion_that_takes_a_sealed_brick_does_not_stand_for_one_in_the_open)
{
    Breakout *const game = court_start("level:\n!W!W!W\n!WR!W\n!W!W*R - - R", PURE);
    court_hit(game, 2, 2);
    court_wait(game, 30, EVENT_SCORED);
    EXPECT(game->score == 20 && game->stage == STAGE_RALLY);
}

TEST(under_pure_the_autopilot_clears_every_campaign_level)
{
    GameSetup setup = PURE;
    setup.seed = 1;
    setup.pack = court_pack("campaign");
    for (; setup.level < setup.pack->count; setup.level++)
        ck_assert_msg(trial_play(&setup).result == TRIAL_CLEARED, "level %d", setup.level + 1);
}
