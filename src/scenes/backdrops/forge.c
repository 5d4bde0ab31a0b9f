/* A volcano smokes over a lake of lava, between great cogs. */
#include "base/memory.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"
#include "scenes/backdrops/terrain.h"

enum { LAVA = 0x741400 | AS_RED, IRON = 0x0a0608 };
static const double SHORE = 0.86;

/* The origin is the crater, here and for the cone. */
static Colour shade_smoke(const Scenery *scenery, Vec at, Colour under)
{
    (void)scenery;
    const double billow = noise_rough(5 * at.x + 3, 7 * at.y);
    const double width = 0.1 - 0.9 * fmin(at.y, 0);
    const double inside = 1 - fabs(at.x - 0.7 * at.y * at.y) / width + 1.4 * (billow - 0.5);
    const Colour lit =
        colour_mix(0x180c10, 0x6c1c04, (0.4 + 0.6 * billow) / (1 + 14 * at.y * at.y));
    return colour_tinted(under, lit, scenery_fade(inside, -0.1, 0.5));
}

static Colour shade_cone(const Scenery *scenery, Vec at, Colour under)
{
    const double out = fmax(fabs(at.x) - 0.07, 0);
    const double surface = 0.62 * out / (0.45 + out) + 0.03 * noise_smooth(18 * at.x, 1) - 0.01;
    const double covered = scenery_coverage(scenery, at.y - surface);
    if (covered <= 0)
        return under;
    /* Gullies and streams both run straight down the slope, give or take. */
    const double spread = 0.07 + fabs(at.y) * (0.7 + 1.6 * fabs(at.y));
    const double bearing = at.x / spread + 0.4 * noise_smooth(5 * at.x, 13 * at.y);
    const Colour rock = colour_mix(0x0c0508, 0x200a0c, noise_smooth(5 * bearing, 3 * at.y));
    const double from_stream =
        spread * fmin(fabs(bearing - 0.05), fmin(fabs(bearing + 0.5), fabs(bearing - 0.75)));
    const Colour warmed = colour_tinted(rock, LAVA, 0.3 * scenery_fade(from_stream, 0.05, 0));
    return colour_mix(
        under, colour_mix(warmed, LAVA, scenery_coverage(scenery, 0.011 - from_stream)), covered);
}

static Colour shade_lava(const Scenery *scenery, Vec at, Colour under)
{
    const double crust = noise_rough(at.x * 2 / (0.3 + fabs(at.y)), 34 * at.y);
    return colour_mix(under, colour_mix(LAVA, 0x200604, scenery_fade(crust + at.y, 0.3, 0.8)),
                      scenery_coverage(scenery, at.y));
}

static Colour shade_cog(const Scenery *scenery, Vec at, Colour under)
{
    const double radius = vec_length(at);
    const double angle = atan2(at.y, at.x);
    const double edge = 0.26 + 0.025 * clamp(2.5 * sin(14 * angle), -1, 1);
    const double hole =
        fmin(fmin(0.18 - radius, radius - 0.07), radius * fabs(sin(3 * angle + 1)) / 3 - 0.016);
    const double inside = fmin(edge - radius, -hole);
    const Colour iron = colour_mix(IRON, 0x2c0e08, scenery_fade(inside, 0.025, 0));
    return colour_mix(under, iron, scenery_coverage(scenery, inside));
}

void forge_paint(const Scenery *scenery)
{
    static const Colour SKY[] = {0x0a0508, 0x140709, 0x260a0a, 0x40100a, 0x541a06};
    static const Ridge FAR = {.seed = 6,
                              .level = 0.86,
                              .height = 0.22,
                              .peaks = 3,
                              .jagged = true,
                              .crest = 0x240a0a,
                              .foot = 0x3c1008};
    static const Ridge ROCKS = {.seed = 15,
                                .level = 1.02,
                                .height = 0.2,
                                .peaks = 5,
                                .jagged = true,
                                .valley = 0.85,
                                .crest = IRON,
                                .foot = 0x060304};
    const Vec shore = scenery_place(scenery, 0.56, SHORE);
    const Vec crater = scenery_offset(scenery, shore, 0, -0.36);
    const Box cog = box_around((Vec){0}, 0.6, 0.6);
    scenery_sky(scenery, SKY, COUNT_OF(SKY), SHORE);
    scenery_glow(scenery, crater, 1.1, 0.8, 0x240600);
    scenery_shade(scenery, crater, (Box){-1.4, -SCENERY_ENDLESS, 1.8, 0.1}, shade_smoke);
    terrain_ridge(scenery, &FAR);
    scenery_shade(scenery, crater, (Box){-0.9, -0.05, 0.9, 0.38}, shade_cone);
    scenery_shade(scenery, shore, (Box){-SCENERY_ENDLESS, 0, SCENERY_ENDLESS, SCENERY_ENDLESS},
                  shade_lava);
    scenery_shade(scenery, scenery_place(scenery, 0.05, 0.76), cog, shade_cog);
    scenery_shade(scenery, scenery_place(scenery, 1.02, 0.84), cog, shade_cog);
    terrain_ridge(scenery, &ROCKS);
}
