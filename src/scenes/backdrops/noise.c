#include "scenes/backdrops/noise.h"

#include <math.h>
#include <stdint.h>

double noise_at(int x, int y)
{
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x7f4a7c15U + 0x2545f491U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return (bits >> 8) / (double)(1 << 24);
}

static double eased(double from, double to, double share)
{
    return from + (to - from) * share * share * (3 - 2 * share);
}

double noise_smooth(double x, double y)
{
    const int left = (int)floor(x);
    const int top = (int)floor(y);
    return eased(eased(noise_at(left, top), noise_at(left + 1, top), x - left),
                 eased(noise_at(left, top + 1), noise_at(left + 1, top + 1), x - left), y - top);
}

double noise_rough(double x, double y)
{
    return 0.7 * noise_smooth(x, y) + 0.3 * noise_smooth(2.7 * x + 11, 2.7 * y + 5);
}
