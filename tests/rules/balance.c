/* The game's difficulty, for the autopilot and the simulated newcomer. */
#include "games/breakout/trial.h"
#include "support/court.h"
#include "support/harness.h"
#include "support/newcomer.h"

enum { WORLD_LEVELS = 7, CAMPAIGN_LEVELS = 5 * WORLD_LEVELS };

TEST(a_newcomer_clears_the_first_classic_level_in_most_runs)
{
    ck_assert_double_gt(newcomer_success_rate("classic", 1, true, DIFFICULTY_NORMAL), 60);
}

TEST(a_newcomer_finds_the_last_world_far_harder_than_the_first)
{
    enum { RUNS = 12 };
    const double last = newcomer_level_rate("campaign", 4 * WORLD_LEVELS, WORLD_LEVELS, RUNS);
    ck_assert_double_ge(newcomer_level_rate("campaign", 0, WORLD_LEVELS, RUNS), 95);
    EXPECT(last >= 40 && last <= 70);
}

TEST(hard_is_harder)
{
    ck_assert_double_gt(newcomer_success_rate("campaign", 2, false, DIFFICULTY_NORMAL),
                        newcomer_success_rate("campaign", 2, false, DIFFICULTY_HARD) + 10);
}

TEST(lag_is_forgiven_but_is_never_an_advantage)
{
    const double local = newcomer_catch_rate(0, true);
    ck_assert_double_gt(newcomer_catch_rate(9, true), local - 5);
    for (int lag_ticks = 2; lag_ticks <= 18; lag_ticks += 1 + lag_ticks / 3)
        ck_assert_double_le(newcomer_catch_rate(lag_ticks, true), local);
}

TEST(the_campaign_is_five_worlds_of_six_levels_and_a_boss)
{
    const Pack *const pack = court_pack("campaign");
    EXPECT(pack->count == CAMPAIGN_LEVELS && *pack->ending);
    for (int i = 0; i < pack->count; i++) {
        EXPECT(pack_world(pack, i) == (World)(WORLD_DUSK + i / WORLD_LEVELS));
        EXPECT(level_has_boss(&pack->levels[i]) == (i % WORLD_LEVELS == WORLD_LEVELS - 1));
    }
}

TEST(the_campaign_keeps_its_pace_with_little_lightning_and_every_par_can_be_beaten)
{
    enum { SEEDS = 12 };
    GameSetup setup = NORMAL;
    setup.pack = court_pack("campaign");
    double seconds = 0;
    int broken = 0;
    for (setup.level = 0; setup.level < CAMPAIGN_LEVELS; setup.level++) {
        Tally sum = {0};
        unsigned stars = 0;
        for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
            const Trial trial = trial_play(&setup);
            EXPECT(trial.result == TRIAL_CLEARED);
            seconds += trial.seconds;
            sum.broken += trial.tally.broken;
            sum.taken_by_lightning += trial.tally.taken_by_lightning;
            stars |= tally_stars(&trial.tally);
        }
        EXPECT(stars == (STAR_CLEARED | STAR_NO_MISS | STAR_UNDER_PAR));
        EXPECT(sum.taken_by_lightning <= 0.08 * sum.broken);
        broken += sum.broken;
    }
    ck_assert_double_ge(broken / seconds, 1.7);
}

TEST(the_first_level_has_its_first_multiball_within_15_seconds)
{
    int in_time = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Breakout *const game =
            court_start("campaign", (GameSetup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
        Pilot pilot = {0};
        while (game->ball_count <= 1 && game->tick < 15 * TICKS_PER_SECOND)
            court_step(game, BREAKOUT.autopilot(game, &pilot), 1, EVENT_SCORED);
        in_time += game->ball_count > 1;
    }
    ck_assert_int_eq(in_time, 40);
}
