/* A red sun sets between mountains, over a lake. */
#include "base/memory.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"
#include "scenes/backdrops/terrain.h"

static const double SUN_RADIUS = 0.22;
static const double SHORE = 0.82;

static Colour shade_sun(const Scenery *scenery, Vec at, Colour under)
{
    const Colour face = colour_mix(0x741408, 0x780428, scenery_fade(at.y, -SUN_RADIUS, 0.1));
    return colour_mix(under, face | AS_RED, scenery_coverage(scenery, SUN_RADIUS - vec_length(at)));
}

/* Long thin clouds, dark on top and lit from below. */
static Colour shade_clouds(const Scenery *scenery, Vec at, Colour under)
{
    (void)scenery;
    const double band = scenery_fade(at.y, -0.5, -0.3) * scenery_fade(at.y, 0.05, -0.1);
    const double here = noise_rough(1.3 * at.x + 7, 13 * at.y);
    const double below = noise_smooth(1.3 * at.x + 7, 13 * at.y + 0.4);
    const Colour tint = colour_mix(0x240a34, 0x5c1438, scenery_fade(here - below, -0.1, 0.2));
    return colour_tinted(under, tint, 0.7 * band * scenery_fade(here, 0.55, 0.75));
}

void dusk_paint(const Scenery *scenery)
{
    static const Colour SKY[] = {0x08061e, 0x120a30, 0x220c40, 0x380c42, 0x4c0c38, 0x581028};
    static const Ridge FAR = {.seed = 3,
                              .level = 0.83,
                              .height = 0.34,
                              .peaks = 1.9,
                              .jagged = true,
                              .valley = 0.6,
                              .crest = 0x1c0834,
                              .foot = 0x2c0a36,
                              .light = 0x2a0c40};
    static const Ridge NEAR = {.seed = 8,
                               .level = 0.84,
                               .height = 0.2,
                               .peaks = 1.4,
                               .jagged = true,
                               .valley = 1,
                               .crest = 0x100622,
                               .foot = 0x18082a};
    static const Ridge BANK = {.seed = 5,
                               .level = 1.02,
                               .height = 0.18,
                               .peaks = 1.5,
                               .valley = 1,
                               .crest = 0x080414,
                               .foot = 0x06030e};
    const Vec sun = scenery_offset(scenery, scenery_place(scenery, 0.6, SHORE), 0, -0.19);
    scenery_sky(scenery, SKY, COUNT_OF(SKY), SHORE);
    scenery_stars(scenery, 0.45);
    scenery_glow(scenery, sun, 1.3, 0.8, 0x100400);
    scenery_shade(scenery, sun, box_around((Vec){0}, 0.5, 0.5), shade_sun);
    scenery_shade(scenery, sun, (Box){-SCENERY_ENDLESS, -0.5, SCENERY_ENDLESS, 0.05}, shade_clouds);
    terrain_ridge(scenery, &FAR);
    terrain_ridge(scenery, &NEAR);
    terrain_lake(scenery, SHORE, 0x140830);
    terrain_ridge(scenery, &BANK);
    terrain_pines(scenery, &BANK, 0.24);
}
