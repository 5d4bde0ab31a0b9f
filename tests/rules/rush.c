#include "games/rush/rush.h"
#include "support/harness.h"

static Rush *start(uint64_t seed)
{
    Rush *const game = scratch_zeroed(sizeof *game);
    RUSH.start(game, &(GameSetup){.seed = seed});
    return game;
}

static void step(Rush *game, bool flap)
{
    RUSH.step(game, &(Command){.action = flap}, &(Events){0});
}

TEST(it_waits_for_a_flap_and_never_takes_over)
{
    Rush *const game = start(1);
    for (int tick = 0; tick < 600; tick++)
        step(game, false);
    EXPECT(game->distance == 0 && RUSH.status(game).phase == PHASE_WAITING);

    step(game, true);
    int lives = 3;
    for (int tick = 0; tick < 30 * 60 && game->phase == PHASE_PLAYING; tick++) {
        step(game, false);
        EXPECT(!RUSH.status(game).plays_itself &&
               (game->lives == lives || game->lives == lives - 1));
        lives = game->lives;
    }
    EXPECT(RUSH.status(game).phase == PHASE_LOST && lives == 0);
}

/* Flying it is the proof. Four minutes is well past the top speed and the narrowest gap. */
TEST(every_course_is_passable_at_five_flaps_a_second)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Rush *const game = start(seed);
        int last_flap = -100;
        for (int tick = 0; tick < 4 * 60 * 60; tick++) {
            const bool flap = RUSH.autopilot(game, &(Pilot){0}).action;
            EXPECT(!flap || tick - last_flap >= 12);
            last_flap = flap ? tick : last_flap;
            step(game, flap);
        }
        EXPECT(game->lives == RUSH_LIVES && game->distance > 4 * 60 * 120);
    }
}

static void feed(Rush *game, BerryKind kind, double x)
{
    game->hedges[0].berry_kind = kind;
    game->hedges[0].berry = (Vec){game->distance + x, game->bird.y};
    step(game, true);
}

TEST(a_streak_multiplies_berries_until_a_red_one_gets_away)
{
    Rush *const game = start(1);
    for (int i = 0; i < 4; i++)
        feed(game, BERRY_RED, BIRD_X);
    ck_assert_int_eq(game->score, 10 + 10 + 10 + 20);
    feed(game, BERRY_GOLDEN, -40);
    feed(game, BERRY_GOLDEN, BIRD_X);
    ck_assert_int_eq(game->score, 50 + 100);
    feed(game, BERRY_RED, -40);
    EXPECT(game->streak == 0 && rush_multiplier(game) == 1);
}
