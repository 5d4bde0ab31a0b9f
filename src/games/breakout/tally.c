#include "games/breakout/tally.h"

enum { POINTS_PER_COMBO_HIT = 10, NO_MISS_POINTS = 500, POINTS_PER_SECOND_UNDER_PAR = 25 };

unsigned tally_stars(const Tally *tally)
{
    return STAR_CLEARED | (tally->lives_lost == 0 ? STAR_NO_MISS : 0) |
           (tally_seconds(tally) < tally->par_seconds ? STAR_UNDER_PAR : 0);
}

Bonuses tally_bonuses(const Tally *tally)
{
    return (Bonuses){.combo = POINTS_PER_COMBO_HIT * tally->best_combo,
                     .no_miss = tally->lives_lost == 0 ? NO_MISS_POINTS : 0,
                     .time = POINTS_PER_SECOND_UNDER_PAR *
                             max_int(tally->par_seconds - tally_seconds(tally), 0)};
}
