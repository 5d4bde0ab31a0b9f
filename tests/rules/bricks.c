/* The special bricks, combos and lightning. */
#include "games/breakout/pickups.h"
#include "games/breakout/trial.h"
#include "levels/reach.h"
#include "support/court.h"
#include "support/harness.h"

static Brick brick_at(const Breakout *game, int column, int row)
{
    return grid_at(&game->grid, column, row);
}

TEST(an_explosion_takes_its_neighbours_150_ms_later_and_chains)
{
    Breakout *const game = court_start("level:\n#R =R *R #R R\n!R *R ?#R - R", PURE);
    court_hit(game, 1, 1);
    court_wait(game, 8, EVENT_EXPLOSION);
    EXPECT(brick_at(game, 0, 0).hits == 3);
    EXPECT(court_wait(game, 1, EVENT_EXPLOSION) == 1);
    EXPECT(brick_at(game, 0, 0).kind == BRICK_NONE && brick_at(game, 2, 1).kind == BRICK_NONE);
    EXPECT(brick_at(game, 1, 0).kind == BRICK_WALL &&
           brick_at(game, 0, 1).kind == BRICK_UNBREAKABLE);
    EXPECT(brick_at(game, 3, 0).hits == 3);
    EXPECT(court_wait(game, 9, EVENT_EXPLOSION) == 1);
    EXPECT(brick_at(game, 3, 0).kind == BRICK_NONE && game->breakable_left == 2);
}

TEST(a_healing_brick_gains_a_hit_every_four_seconds_unless_hit)
{
    Breakout *const game = court_start("level:\n+G +#G", PURE);
    court_wait(game, 120, EVENT_SCORED);
    court_hit(game, 1, 0);
    court_wait(game, 125, EVENT_SCORED);
    EXPECT(brick_at(game, 0, 0).hits == 2 && brick_at(game, 1, 0).hits == 2);
    court_hit(game, 1, 0);
    court_wait(game, 239, EVENT_SCORED);
    EXPECT(brick_at(game, 0, 0).hits == 3 && brick_at(game, 1, 0).hits == 1);
    court_wait(game, 2000, EVENT_SCORED);
    EXPECT(brick_at(game, 0, 0).hits == 3 && brick_at(game, 1, 0).hits == 3);
}

TEST(the_first_hit_only_shows_a_hidden_brick)
{
    Breakout *const game = court_start("level:\n?#S", PURE);
    court_hit(game, 0, 0);
    EXPECT(brick_at(game, 0, 0).kind == BRICK_PLAIN && brick_at(game, 0, 0).hits == 3);
    EXPECT(game->balls[0].body.velocity.y > 0);
}

TEST(a_growing_brick_fills_its_empty_neighbours_but_not_the_ball_s_place)
{
    Breakout *const game = court_start("level:\n-(L) !R -\n- &G -", PURE);
    court_hit(game, 1, 1);
    EXPECT(game->grid.rows == 3 && game->breakable_left == 6);
    EXPECT(brick_at(game, 0, 0).kind == BRICK_PLAIN && brick_at(game, 0, 0).pickup == PICKUP_LASER);
    EXPECT(brick_at(game, 2, 2).kind == BRICK_PLAIN && brick_at(game, 1, 2).kind == BRICK_NONE);
    EXPECT(brick_at(game, 1, 1).kind == BRICK_NONE &&
           brick_at(game, 1, 0).kind == BRICK_UNBREAKABLE);
}

TEST(only_a_piercing_ball_breaks_walls_and_it_goes_straight_on)
{
    Breakout *const game = court_start("level:\n=S(M) ~T !S #R R", NORMAL);
    court_hit(game, 0, 0);
    EXPECT(brick_at(game, 0, 0).kind == BRICK_WALL && game->score == 0);
    pickups_grant(game, PICKUP_PIERCE);
    for (int column = 0; column < 4; column++) {
        court_hit(game, column, 0);
        EXPECT((brick_at(game, column, 0).kind == BRICK_NONE) == (column != 2));
        EXPECT((game->balls[0].body.velocity.y < 0) == (column != 2));
    }
    EXPECT(game->falling_count == 1 && game->breakable_left == 1);
}

TEST(a_bumper_rebounds_at_random)
{
    Breakout *const game = court_start("level:\n~T R", PURE);
    int leftwards = 0;
    for (int i = 0; i < 100; i++) {
        court_hit(game, 0, 0);
        EXPECT(game->balls[0].body.velocity.y > 0);
        leftwards += game->balls[0].body.velocity.x < 0;
    }
    EXPECT(leftwards > 30 && leftwards < 70);
}

TEST(quick_hits_multiply_the_score_until_a_pause)
{
    Breakout *const game = court_start("level:\nRRRRRRRRRRR R(W)", NORMAL);
    for (int column = 0; column < 9; column++)
        court_hit(game, column, 0);
    ck_assert_int_eq(game->score, 4 * 10 + 4 * 20 + 30);
    court_wait(game, 80, EVENT_SCORED);
    court_hit(game, 9, 0);
    ck_assert_int_eq(game->score, 160);
}

static void steer(Breakout *game)
{
    court_launch(game, (Vec){240, 200}, (Vec){0, -130});
    court_step(game, (Command){.move = 1}, 1, EVENT_LIGHTNING);
}

TEST(lightning_helps_only_a_stalled_level_and_scores_nothing)
{
    Breakout *const game = court_start("level:\n*R#R#R-R-R-R-R(W)-R", NORMAL);
    steer(game);
    EXPECT(court_wait(game, 19 * 60, EVENT_LIGHTNING) == 0);
    court_hit(game, 4, 0);
    EXPECT(court_wait(game, 19 * 60 + 30, EVENT_LIGHTNING) == 0 &&
           game->lightning_target != NO_PLACE);
    EXPECT(court_wait(game, 12 * 60, EVENT_LIGHTNING) >= 5);
    EXPECT(game->breakable_left == 0 && game->tally.broken == 1 &&
           game->tally.taken_by_lightning == 7);
    EXPECT(game->score == 10 + 10 + 500);
}

TEST_EACH(lightning_comes_soon_only_for_stragglers_and_what_is_sealed_in, 3)
{
    static const char *const LEVELS[] = {"level:\nRRRRRRRRRRRRR", "level:\nRRRRRRRRRRRRRR",
                                         "0,0,0,120,10,RR!WR|--!W!W"};
    Breakout *const game = court_start(LEVELS[row], NORMAL);
    steer(game);
    for (int column = 0; column < (row == 2 ? 2 : 12); column++)
        court_hit(game, column, 0);

    EXPECT(court_wait(game, 6 * 60, EVENT_LIGHTNING) == 0);
    ck_assert_int_eq(court_wait(game, 2 * 60, EVENT_LIGHTNING), row != 1);
}

TEST_EACH(lightning_never_helps_a_player_who_only_serves, 7)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Breakout *const game = court_start("campaign", (GameSetup){.seed = seed, .level = row});
        EXPECT(court_step(game, (Command){.action = true}, 120 * 60, EVENT_LIGHTNING) == 0);
    }
}

TEST(sealed_in_bricks_are_found_and_do_not_stop_a_level)
{
    GameSetup setup = NORMAL;
    setup.pack = court_pack("level:\nR!W!W!W=S\n!W#R+#G!WR\n-!W~T");
    bool sealed[GRID_PLACES_MAX];
    ck_assert_int_eq(reach_find_sealed(court_grid_of(&setup.pack->levels[0]), sealed), 2);
    EXPECT(sealed[6] && sealed[7] && !sealed[0] && !sealed[9]);
    const Trial trial = trial_play(&setup);
    EXPECT(trial.result == TRIAL_CLEARED && trial.seconds < 90);
}

TEST(a_wall_from_side_to_side_seals_unless_a_ball_fits_round_it)
{
    bool sealed[GRID_PLACES_MAX];
    EXPECT(reach_find_sealed(court_grid("0,35,0,240,10,RR|!W!W"), sealed) == 2);
    EXPECT(reach_find_sealed(court_grid("0,35,0,230,10,RR|!W!W"), sealed) == 0);
}

TEST(a_gap_in_a_wall_is_a_way_in_only_if_the_ball_fits)
{
    static const char LEVEL[] =
        "level:\nfield: 240,320,300\n0,40,0,%d,10,R||!W!W!W!W!W!W!W!W!W!W-%s";
    bool sealed[GRID_PLACES_MAX];
    EXPECT(reach_find_sealed(court_grid(scratch_format(LEVEL, 10, "!W!W!W!W!W!W!W!W!W!W!W!W!W")),
                             sealed) == 1);
    EXPECT(reach_find_sealed(court_grid(scratch_format(LEVEL, 12, "!W!W!W!W!W!W!W!W!W")), sealed) ==
           0);
}
