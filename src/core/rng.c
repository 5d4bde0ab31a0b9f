#include "core/rng.h"

/* SplitMix64: a counter put through a mixer, so neighbouring seeds give unrelated games. */
uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

int rng_below(Rng *rng, int count)
{
    return (int)(rng_next(rng) % (uint64_t)count);
}

double rng_between(Rng *rng, double low, double high)
{
    const double fraction = (double)(rng_next(rng) >> 11) * 0x1p-53;
    return low + (high - low) * fraction;
}

bool rng_chance(Rng *rng, double probability)
{
    return rng_between(rng, 0, 1) < probability;
}

double rng_scatter(Rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_between(rng, -1, 1);
    return sum;
}
