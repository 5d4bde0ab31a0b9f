/* The game's difficulty, for the autopilot and the simulated newcomer. */
#include "games/breakout/trial.h"
#include "support/court.h"
#include "support/harness.h"
#include "support/newcomer.h"

TEST(a_newcomer_clears_the_first_classic_level_in_most_runs)
{
    ck_assert_double_gt(newcomer_success_rate("classic", 1, true, DIFFICULTY_NORMAL), 60);
}

TEST(a_newcomer_gets_through_five_campaign_levels_on_normal_but_not_on_hard)
{
    ck_assert_double_gt(newcomer_success_rate("campaign", 5, false, DIFFICULTY_NORMAL), 60);
    ck_assert_double_lt(newcomer_success_rate("campaign", 5, false, DIFFICULTY_HARD), 50);
}

TEST(lag_is_forgiven_but_is_never_an_advantage)
{
    const double local = newcomer_catch_rate(0, true);
    ck_assert_double_gt(newcomer_catch_rate(9, true), local - 5);
    for (int lag_ticks = 2; lag_ticks <= 18; lag_ticks += 1 + lag_ticks / 3)
        ck_assert_double_le(newcomer_catch_rate(lag_ticks, true), local);
}

TEST_EACH(the_autopilot_takes_30_to_150_seconds_for_a_campaign_level, 30)
{
    enum { SEEDS = 15 };
    GameSetup setup = NORMAL;
    setup.pack = court_pack("campaign");
    setup.level = row;
    EXPECT(setup.pack->count == 30 && *setup.pack->levels[row].title);
    int in_range = 0;
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        const Trial trial = trial_play(&setup);
        const bool fits = trial.seconds >= 30 && trial.seconds <= (row == 0 ? 60 : 150);
        EXPECT(trial.result == TRIAL_CLEARED && (fits || setup.seed != 1));
        in_range += fits;
    }
    ck_assert_int_ge(in_range, SEEDS * 2 / 3);
}
