/* How hard the game is for the simulated newcomer. */
#include "bench/bench.h"
#include "games/endless/endless.h"
#include "support/newcomer.h"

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
    bench_row("newcomer clears campaign levels 1 to 5",
              "%.0f%% on normal; %.0f%% on easy; %.0f%% on hard",
              newcomer_success_rate("campaign", 5, false, DIFFICULTY_NORMAL),
              newcomer_success_rate("campaign", 5, false, DIFFICULTY_EASY),
              newcomer_success_rate("campaign", 5, false, DIFFICULTY_HARD));
    bench_row("newcomer's catch rate at a 150 ms round trip",
              "%.1f%%; %.1f%% locally; %.1f%% unforgiven", newcomer_catch_rate(LAG_TICKS, true),
              newcomer_catch_rate(0, true), newcomer_catch_rate(LAG_TICKS, false));
    measure_endurance("newcomer lasts in endless", &ENDLESS);
    measure_endurance("newcomer lasts in daily", &DAILY);
}
