#include "games/breakout/pickups.h"
#include "support/court.h"
#include "support/harness.h"

static const char LEVEL[] = "level:\n-R(W)--RR#R#RRR";

/* A game in which that pickup has just landed on the paddle. */
static Breakout *after_catching(Pickup pickup)
{
    Breakout *const game = court_start(LEVEL, NORMAL);
    court_launch(game, (Vec){20, 200}, (Vec){0, -130});
    pickups_release(game, pickup, (Vec){game->paddle.x, 295});
    EXPECT(court_step(game, (Command){0}, 1, EVENT_PICKUP_CAUGHT) == 1);
    return game;
}

static double speed_of(const Breakout *game)
{
    return vec_length(game->balls[0].body.velocity);
}

TEST(a_placed_pickup_falls_from_its_brick_and_can_be_missed)
{
    Breakout *const game = court_start(LEVEL, NORMAL);
    court_hit(game, 1, 0);
    EXPECT(game->falling_count == 1 && game->falling[0].pickup == PICKUP_WIDE);
    EXPECT(court_wait(game, 5 * 60, EVENT_PICKUP_CAUGHT) == 0 && game->falling_count == 0);
}

TEST(only_a_level_that_places_none_drops_pickups_at_random)
{
    bool seen[PICKUP_COUNT] = {0};
    for (int places = 0; places < 2; places++) {
        Breakout *const game = court_start(places ? LEVEL : "level:\nR", NORMAL);
        int drops = 0;
        for (int i = 0; i < 5000; i++, game->falling_count = 0) {
            pickups_release(game, PICKUP_NONE, (Vec){0, 0});
            drops += game->falling_count;
            seen[game->falling_count ? game->falling[0].pickup : PICKUP_NONE] = true;
        }
        EXPECT(places ? drops == 0 : drops > 500 && drops < 700);
    }
    EXPECT(memchr(seen, false, sizeof seen) == NULL);
}

TEST(easy_drops_nothing_bad)
{
    Breakout *const game =
        court_start("level:\nR(N) R(>) R(W) R", (GameSetup){.difficulty = DIFFICULTY_EASY});
    for (int column = 0; column < 3; column++)
        court_hit(game, column, 0);
    EXPECT(game->falling_count == 1 && game->falling[0].pickup == PICKUP_WIDE);
}

TEST(wide_and_narrow_replace_each_other_and_wear_off)
{
    Breakout *const game = after_catching(PICKUP_WIDE);
    court_wait(game, 60, EVENT_SCORED);
    EXPECT_NEAR(game->paddle.width, 162);
    pickups_grant(game, PICKUP_NARROW);
    court_wait(game, 60, EVENT_SCORED);
    EXPECT_NEAR(game->paddle.width, 72);
    court_wait(game, 10 * 60, EVENT_SCORED);
    EXPECT_NEAR(game->paddle.width, 108);
}

TEST(slow_and_fast_change_the_speed_for_a_while)
{
    Breakout *const game = after_catching(PICKUP_SLOW);
    EXPECT_NEAR(speed_of(game), 91);
    pickups_grant(game, PICKUP_FAST);
    EXPECT_NEAR(speed_of(game), 169);
    court_wait(game, 8 * 60, EVENT_SCORED);
    EXPECT_NEAR(speed_of(game), 130);
}

TEST(multi_splits_every_ball_and_only_the_last_one_costs_a_life)
{
    Breakout *const game = after_catching(PICKUP_MULTI);
    EXPECT(game->ball_count == 3 &&
           game->balls[1].body.velocity.x * game->balls[2].body.velocity.x < 0);
    game->balls[0].body.centre.y = 400;
    court_step(game, (Command){0}, 1, EVENT_SCORED);
    EXPECT(game->ball_count == 2 && game->spare_lives == 3);
    for (int i = 0; i < 5; i++)
        pickups_grant(game, PICKUP_MULTI);
    EXPECT(game->ball_count == BALLS_MAX);
}

TEST(the_laser_fires_by_itself)
{
    Breakout *const game = after_catching(PICKUP_LASER);
    court_wait(game, 3 * 60, EVENT_SCORED);
    EXPECT(game->grid.bricks[5].kind == BRICK_NONE && game->grid.bricks[8].kind == BRICK_NONE &&
           game->score == 20);
}

TEST(glue_holds_the_ball_until_a_serve_or_for_two_seconds)
{
    Breakout *const game = after_catching(PICKUP_GLUE);
    for (int serves = 0; serves < 2; serves++) {
        court_launch(game, (Vec){250, 294}, (Vec){0, 130});
        court_step(game, (Command){0}, 100, EVENT_SCORED);
        EXPECT(game->balls[0].held);
        court_step(game, (Command){.action = serves}, serves ? 1 : 25, EVENT_SCORED);
        EXPECT(!game->balls[0].held && game->balls[0].body.velocity.y < 0);
    }
}

TEST(blast_makes_any_hit_explode)
{
    Breakout *const game = after_catching(PICKUP_BLAST);
    court_hit(game, 6, 0);
    EXPECT(court_wait(game, 30, EVENT_EXPLOSION) == 1);
    EXPECT(game->breakable_left == 4);
}

TEST(the_floor_returns_a_missed_ball)
{
    Breakout *const game = after_catching(PICKUP_FLOOR);
    const Ball *const ball = court_launch(game, (Vec){20, 290}, (Vec){0, 130});
    EXPECT(court_step(game, (Command){0}, 60, EVENT_BALL_LOST) == 0 && ball->velocity.y < 0);
}

TEST(life_and_points_act_at_once)
{
    EXPECT(after_catching(PICKUP_LIFE)->spare_lives == 4);
    EXPECT(after_catching(PICKUP_POINTS)->score == 250);
}

TEST(losing_the_ball_ends_every_power_and_a_cleared_level_gives_a_life_back)
{
    Breakout *const game = court_start("level:\nR", NORMAL);
    pickups_grant(game, PICKUP_LASER);
    court_lose_ball(game);
    EXPECT(!breakout_has(game, PICKUP_LASER) && game->spare_lives == 2);
    court_hit(game, 0, 0);
    EXPECT(game->spare_lives == 3);
}
