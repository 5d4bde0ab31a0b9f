/* Northern lights hang over snowy peaks and a still lake. */
#include "base/memory.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"
#include "scenes/backdrops/terrain.h"

/* A curtain has a sharp lower hem, and rays that fade upwards from green to violet. */
static void paint_curtain(const Scenery *scenery, int seed, double level, double strength)
{
    static const Colour RAYS[] = {0x00482c | AS_BLUE, 0x003c38 | AS_BLUE, 0x1c2468 | AS_BLUE,
                                  0x480c68 | AS_BLUE};
    const Vec middle = scenery_place(scenery, 0.5, level);
    for (int x = 0; x < scenery->canvas->columns; x++) {
        const double along = (x - middle.x) / scenery->unit;
        const double hem =
            middle.y + scenery->unit * (0.09 * sin(3.6 * along + seed) +
                                        0.03 * sin(9 * along + 2 * seed) - 0.1 * along);
        const double ray = noise_rough(17 * along, seed);
        const double height = scenery->field.height * (0.28 + 0.2 * ray);
        const double bright = strength * (0.5 + 0.3 * ray + 0.2 * noise_smooth(2 * along, seed));
        for (int y = (int)(hem - height); y < hem + 0.15 * height; y++) {
            const double up = (hem - y) / height;
            canvas_blend(
                scenery->canvas, x, y, scenery_ramp(RAYS, COUNT_OF(RAYS), up),
                fmin(bright * scenery_fade(up, -0.12, 0.04) * scenery_fade(up, 1.05, -0.1), 1));
        }
    }
}

void aurora_paint(const Scenery *scenery)
{
    static const Colour SKY[] = {0x030514, 0x040a1e, 0x04162a, 0x082c38};
    static const Ridge PEAKS = {.seed = 21,
                                .level = 0.85,
                                .height = 0.33,
                                .peaks = 2.1,
                                .jagged = true,
                                .valley = 0.3,
                                .crest = 0x0c1430,
                                .foot = 0x061020,
                                .light = 0x283c58};
    static const Ridge BANK = {.seed = 7,
                               .level = 1.02,
                               .height = 0.16,
                               .peaks = 1.6,
                               .valley = 1,
                               .crest = 0x02060c,
                               .foot = 0x040a16};
    scenery_sky(scenery, SKY, COUNT_OF(SKY), 0.8);
    scenery_stars(scenery, 0.7);
    paint_curtain(scenery, 4, 0.2, 0.55);
    paint_curtain(scenery, 1, 0.42, 1.3);
    terrain_ridge(scenery, &PEAKS);
    terrain_lake(scenery, 0.84, 0x041424);
    terrain_ridge(scenery, &BANK);
    terrain_pines(scenery, &BANK, 0.28);
}
