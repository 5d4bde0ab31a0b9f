/* A whale passes through shafts of light, over coral and kelp. */
#include "base/memory.h"
#include "draw/shapes.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"
#include "scenes/backdrops/terrain.h"

/* The shafts fan out from a sun far above the surface. */
static Colour shade_light(const Scenery *scenery, Vec at, Colour under)
{
    const double depth = fmax(at.y * scenery->unit / scenery->field.height, 0);
    const double bearing = at.x / (depth + 1.1);
    const double shaft = scenery_fade(noise_smooth(15 * bearing, 4), 0.35, 0.95);
    const double reach = scenery_fade(depth, 1, 0) / (1 + 1.5 * bearing * bearing);
    return colour_tinted(under, 0x064058, 0.85 * shaft * reach);
}

/* Its nose is at x = -0.4 and its tail at 0.4. */
static Colour shade_whale(const Scenery *scenery, Vec at, Colour under)
{
    const double along = (at.x + 0.4) / 0.8;
    if (along <= 0 || along >= 1)
        return under;
    const double girth = 0.1 * sqrt(clamp(along * (2 - 4 * fmin(along, 0.25)) * 4, 0, 1)) *
                         (0.12 + 0.88 * scenery_fade(along, 1.02, 0.25));
    const double across = at.y - 0.07 * along + 0.15 * scenery_fade(along, 0.45, 1.25);
    const Colour skin = colour_mix(0x020c24, 0x08244c, scenery_fade(across / girth, 0.1, 0.6));
    return colour_mix(under, skin | AS_BLUE, scenery_coverage(scenery, girth - fabs(across)));
}

static void paint_whale(const Scenery *scenery, Vec centre)
{
    static const Vec FINS[][3] = {{{0.36, -0.035}, {0.42, -0.16}, {0.44, -0.06}},
                                  {{0.36, -0.045}, {0.55, -0.03}, {0.43, -0.085}},
                                  {{-0.17, 0.06}, {-0.06, 0.06}, {0.03, 0.2}},
                                  {{0.05, -0.03}, {0.15, -0.065}, {0.15, 0}}};
    scenery_shade(scenery, centre, box_around((Vec){0}, 0.8, 0.3), shade_whale);
    for (int i = 0; i < COUNT_OF(FINS); i++) {
        Vec corners[3];
        for (int j = 0; j < 3; j++)
            corners[j] = scenery_offset(scenery, centre, FINS[i][j].x, FINS[i][j].y);
        shape_triangle(scenery->canvas, corners[0], corners[1], corners[2], 0x020c24 | AS_BLUE);
    }
}

static void paint_kelp(const Scenery *scenery, Vec root, double height, Colour colour)
{
    enum { JOINTS = 14 };
    Vec from = root;
    for (int i = 1; i <= JOINTS; i++) {
        const double up = (double)i / JOINTS;
        const Vec to = scenery_offset(
            scenery, root, up * (0.04 + 0.03 * sin(height * (16 * up + 40))), -height * up);
        shape_capsule(scenery->canvas, from, to, scenery->unit * (0.016 - 0.011 * up), colour, 1);
        from = to;
    }
}

/* Most of it grows at the sides, clear of the paddle. */
static void paint_garden(const Scenery *scenery)
{
    static const Colour CORALS[] = {0x581444 | AS_MAGENTA, 0x5c2020 | AS_RED,
                                    0x341c68 | AS_MAGENTA};
    for (int i = -12; i < 26; i++) {
        const double across = (i + noise_at(i, 5)) / 14;
        const double size = 0.3 + 0.7 * scenery_fade(fabs(across - 0.5), 0.15, 0.45);
        if (size > 0.6)
            paint_kelp(scenery, scenery_place(scenery, across, 1),
                       size * (0.3 + 0.3 * noise_at(i, 6)), i % 2 ? 0x04382e : 0x032a2a);
        if (i % 2 == 0)
            terrain_branch(scenery,
                           (Branch){.root = scenery_place(scenery, across + 0.03, 0.98),
                                    .angle = 0.5 * noise_at(i, 7) - 0.25,
                                    .length = 0.085 * size,
                                    .radius = 0.017 * size,
                                    .forks = 3,
                                    .seed = i,
                                    .colour = colour_mix(
                                        0x02101e, CORALS[wrap_int(i, COUNT_OF(CORALS))], size)});
    }
}

void reef_paint(const Scenery *scenery)
{
    static const Colour WATER[] = {0x022840, 0x02243e, 0x022440, 0x02243e, 0x021c34};
    static const Ridge FAR = {.seed = 19,
                              .level = 0.95,
                              .height = 0.5,
                              .peaks = 4.5,
                              .valley = 0.55,
                              .crest = 0x021830,
                              .foot = 0x031e38};
    static const Ridge NEAR = {.seed = 17,
                               .level = 1,
                               .height = 0.3,
                               .peaks = 6,
                               .valley = 0.6,
                               .crest = 0x020e22,
                               .foot = 0x021428};
    static const Ridge BED = {.seed = 4,
                              .level = 1.02,
                              .height = 0.14,
                              .peaks = 5,
                              .valley = 0.6,
                              .crest = 0x020a16,
                              .foot = 0x01060e};
    scenery_sky(scenery, WATER, COUNT_OF(WATER), 1);
    scenery_glow(scenery, scenery_place(scenery, 0.5, 0.55), 1.6, 0.8, 0x000e0e);
    scenery_shade(scenery, scenery_place(scenery, 0.62, 0), SCENERY_EVERYWHERE, shade_light);
    terrain_ridge(scenery, &FAR);
    terrain_ridge(scenery, &NEAR);
    paint_whale(scenery, scenery_place(scenery, 0.48, 0.6));
    paint_garden(scenery);
    terrain_ridge(scenery, &BED);
}
