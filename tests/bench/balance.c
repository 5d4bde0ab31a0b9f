/* How hard the game is for the simulated newcomer. */
#include "bench/bench.h"
#include "games/breakout/trial.h"
#include "games/endless/endless.h"
#include "support/court.h"
#include "support/newcomer.h"
#include "together/contest.h"

static void measure_pace(void)
{
    GameSetup setup = NORMAL;
    setup.pack = court_pack("campaign");
    double seconds = 0;
    double broken = 0;
    double taken = 0;
    double worst_share = 0;
    for (setup.level = 0; setup.level < setup.pack->count; setup.level++) {
        Tally sum = {0};
        for (setup.seed = 1; setup.seed <= 40; setup.seed++) {
            const Trial trial = trial_play(&setup);
            seconds += trial.seconds;
            sum.broken += trial.tally.broken;
            sum.taken_by_lightning += trial.tally.taken_by_lightning;
        }
        broken += sum.broken;
        taken += sum.taken_by_lightning;
        worst_share = fmax(worst_share,
                           (double)sum.taken_by_lightning / (sum.broken + sum.taken_by_lightning));
    }
    bench_row("bricks a second that the autopilot breaks in the campaign", "%.2f",
              broken / seconds);
    bench_row("lightning's share of the bricks", "%.1f%%; %.1f%% in the worst level",
              100 * taken / (broken + taken), 100 * worst_share);
}

static void measure_endurance(const char *measure, const Game *rules)
{
    const Endurance lasts = newcomer_endurance(rules);
    bench_row(measure, "%.0f s; %.0f to %.0f s in 8 runs of 10; the wall ends %.0f%%",
              lasts.median_seconds, lasts.short_seconds, lasts.long_seconds, lasts.crushed_percent);
}

void bench_balance(void)
{
    enum { LAG_TICKS = 9 };
    bench_row("newcomer clears classic level 1", "%.0f%%; %.0f%% with --pure",
              newcomer_success_rate("classic", 1, false, DIFFICULTY_NORMAL),
              newcomer_success_rate("classic", 1, true, DIFFICULTY_NORMAL));
    const char *rates = "";
    for (int world = 0; world < 5; world++)
        rates = scratch_format("%s%s%.0f%%", rates, world > 0 ? "; " : "",
                               newcomer_level_rate("campaign", 7 * world, 7, 200));
    bench_row("newcomer clears a campaign level, in worlds 1 to 5", "%s", rates);
    measure_pace();
    bench_row("newcomer's catch rate at a 150 ms round trip",
              "%.1f%%; %.1f%% locally; %.1f%% unforgiven", newcomer_catch_rate(LAG_TICKS, true),
              newcomer_catch_rate(0, true), newcomer_catch_rate(LAG_TICKS, false));
    measure_endurance("newcomer lasts in endless", &ENDLESS);
    measure_endurance("newcomer lasts in daily", &DAILY);
    for (Difficulty strength = 0; strength < DIFFICULTY_COUNT; strength++) {
        const DuelRounds rounds = newcomer_duel_rounds(contest_clumsiness(strength), false);
        bench_row(scratch_format("newcomer wins a round of a duel against the %s autopilot",
                                 DIFFICULTY_NAMES[strength]),
                  "%.0f%%; %.0f%% by taps alone; a round lasts %.0f s", rounds.won_percent,
                  newcomer_duel_rounds(contest_clumsiness(strength), true).won_percent,
                  rounds.median_seconds);
    }
}
