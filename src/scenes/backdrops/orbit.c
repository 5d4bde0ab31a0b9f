/* A ringed planet hangs before a nebula. */
#include "base/memory.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"

static const double PLANET_RADIUS = 0.3;

static Colour shade_nebula(const Scenery *scenery, Vec at, Colour under)
{
    (void)scenery;
    const double lane = scenery_fade(fabs(at.y + 0.45 * at.x), 0.5, 0);
    if (lane <= 0)
        return under;
    const double gas = noise_rough(3.2 * at.x + 4, 4 * at.y + 1.5 * at.x);
    const Colour hue = colour_mix(0x440c50, 0x0c2458, scenery_fade(at.x + gas, 0.3, 1.3));
    return colour_tinted(under, hue, lane * scenery_fade(gas, 0.15, 0.95));
}

/* Along the planet's equator, and at right angles to it. */
static Vec tilted(Vec at)
{
    return (Vec){0.96 * at.x - 0.28 * at.y, 0.28 * at.x + 0.96 * at.y};
}

static Colour with_globe(const Scenery *scenery, Vec at, Colour under)
{
    static const Colour DAY[] = {0x030414, 0x080e38 | AS_BLUE, 0x0c2468 | AS_BLUE,
                                 0x0c3880 | AS_BLUE};
    const double height = vec_length(at) - PLANET_RADIUS;
    const double sunward = -(0.75 * at.x + 0.66 * at.y) / PLANET_RADIUS;
    const double air = scenery_fade(fabs(height), 0.06, -0.02) * scenery_fade(sunward, -0.7, 1);
    const double covered = scenery_coverage(scenery, -height);
    if (covered > 0) {
        const double out = vec_length(at) / PLANET_RADIUS;
        const double facing = sqrt(fmax(1 - out * out, 0));
        const double latitude = tilted(at).y - 0.07 * facing;
        const double belt = noise_smooth(3 * at.x, 26 * latitude);
        const double day = (0.2 + 0.6 * sunward + 0.45 * facing) * (0.7 + 0.45 * belt);
        under = colour_mix(under, scenery_ramp(DAY, COUNT_OF(DAY), day), covered);
    }
    return colour_tinted(under, 0x1034a0, 0.6 * air);
}

static Colour with_rings(const Scenery *scenery, Vec at, Colour under)
{
    const Vec flat = {tilted(at).x, tilted(at).y / 0.24};
    const double radius = vec_length(flat);
    if (radius < 0.3 || radius > 0.75)
        return under;
    /* Seen so nearly edge on, they change fastest from top to bottom. */
    const double steepness = vec_length((Vec){flat.x, flat.y / 0.24}) / radius;
    const double inside = fmin(fmin(radius - 0.39, 0.66 - radius), fabs(radius - 0.56) - 0.012);
    const double lit = scenery_fade(flat.x - 0.4 * flat.y, 0.9, -0.1);
    const Colour ice = colour_mix(0x402c68, 0x2c2860, scenery_fade(radius, 0.42, 0.62));
    return colour_mix(under, colour_mix(0x14102c, ice, lit),
                      0.92 * scenery_coverage(scenery, inside / steepness));
}

static Colour shade_planet(const Scenery *scenery, Vec at, Colour under)
{
    return tilted(at).y > 0 ? with_rings(scenery, at, with_globe(scenery, at, under))
                            : with_globe(scenery, at, with_rings(scenery, at, under));
}

void orbit_paint(const Scenery *scenery)
{
    static const Colour SPACE[] = {0x040616, 0x080820, 0x0e0828};
    scenery_sky(scenery, SPACE, COUNT_OF(SPACE), 1);
    scenery_shade(scenery, scenery_place(scenery, 0.3, 0.48), SCENERY_EVERYWHERE, shade_nebula);
    scenery_stars(scenery, 2);
    scenery_shade(scenery, scenery_place(scenery, 0.7, 0.68), box_around((Vec){0}, 1.4, 0.76),
                  shade_planet);
}
