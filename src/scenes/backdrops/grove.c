/* Giant toadstools glow in a misty wood. */
#include "base/memory.h"
#include "draw/shapes.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/noise.h"
#include "scenes/backdrops/terrain.h"

/* Trunks lean a little, and flare towards their roots. */
static void paint_trunks(const Scenery *scenery, int seed, double spacing, double radius,
                         Colour colour)
{
    const Rect bounds = canvas_bounds(scenery->canvas);
    const Vec middle = scenery_place(scenery, 0.5, 1);
    const int each_side = (int)(bounds.width / (2 * spacing * scenery->unit)) + 1;
    for (int i = -each_side; i <= each_side; i++) {
        const double place = (i + 0.5 * noise_at(i, seed) - 0.25) * spacing;
        /* The nearer the trees, the wider the clearing. */
        if (fabs(place) * scenery->unit < 7 * radius * scenery->field.width)
            continue;
        const double girth = radius * scenery->unit * (0.7 + 0.6 * noise_at(seed, i));
        for (int y = 0; y < bounds.height; y++) {
            const double up = (middle.y - y) / scenery->field.height;
            const double x =
                middle.x +
                scenery->unit * (place + 0.07 * noise_smooth(1.5 * up, i + seed) - 0.035);
            const double half = girth * (1 + 0.12 / (0.1 + fmax(up, 0) * (0.4 + 3 * up)));
            shape_box(scenery->canvas, (Box){x - half, y, x + half, y + 1}, colour, 1);
        }
        terrain_branch(
            scenery,
            (Branch){.root = {middle.x + place * scenery->unit,
                              scenery_place(scenery, 0, 0.35 + 0.2 * noise_at(i, seed + 1)).y},
                     .angle = place > 0 ? -0.9 : 0.9,
                     .length = 0.08 + 2.5 * radius,
                     .radius = 0.45 * radius,
                     .forks = 2,
                     .seed = i + seed,
                     .colour = colour});
    }
}

static Colour shade_canopy(const Scenery *scenery, Vec at, Colour under)
{
    const double leaves = noise_rough(9 * at.x, 12 * at.y);
    const double hang = 0.04 + 0.26 * fmin(at.x * at.x, 0.8) + 0.2 * leaves - at.y;
    return colour_mix(under, colour_mix(0x020c0a, 0x041c12, scenery_fade(leaves, 0.7, 0.2)),
                      scenery_coverage(scenery, hang / 2));
}

static void paint_toadstool(const Scenery *scenery, Vec root, double size)
{
    static const Vec SPOTS[] = {{-0.36, -0.12}, {-0.08, -0.28}, {0.2, -0.12}, {0.4, -0.17}};
    Canvas *const canvas = scenery->canvas;
    const double pixels = size * scenery->unit;
    const Vec rim = scenery_offset(scenery, root, 0.08 * size, -0.8 * size);
    scenery_glow(scenery, rim, 2.6 * size, 2.2 * size, 0x14041e);
    shape_oval(canvas, box_around(rim, 1.2 * pixels, 0.2 * pixels), 0x1c0a2c, 1);
    shape_capsule(canvas, root, rim, 0.09 * pixels, 0x2c3040, 1);
    canvas_clip(canvas, (Rect){0, 0, canvas->columns, (int)lround(rim.y)});
    shape_oval(canvas, box_around(rim, 1.25 * pixels, 0.85 * pixels), 0x44105c | AS_MAGENTA, 1);
    for (int i = 0; i < COUNT_OF(SPOTS); i++)
        shape_oval(canvas,
                   box_around(vec_moved(rim, SPOTS[i], pixels), 0.17 * pixels, 0.11 * pixels),
                   0x582078 | AS_MAGENTA, 1);
    canvas_clip(canvas, canvas_bounds(canvas));
}

void grove_paint(const Scenery *scenery)
{
    static const Colour MIST[] = {0x03140f, 0x042018, 0x062a20, 0x083026};
    static const Ridge FAR = {
        .seed = 2, .level = 0.88, .height = 0.12, .peaks = 3, .crest = 0x062a1e, .foot = 0x042016};
    static const Ridge FLOOR = {.seed = 9,
                                .level = 1,
                                .height = 0.15,
                                .peaks = 9,
                                .valley = 0.6,
                                .crest = 0x03140c,
                                .foot = 0x010805};
    scenery_sky(scenery, MIST, COUNT_OF(MIST), 0.8);
    scenery_glow(scenery, scenery_place(scenery, 0.47, 0.6), 1.3, 1.2, 0x081404);
    paint_trunks(scenery, 1, 0.15, 0.009, 0x06281e);
    terrain_ridge(scenery, &FAR);
    paint_trunks(scenery, 14, 0.3, 0.022, 0x031a14);
    paint_trunks(scenery, 27, 0.78, 0.05, 0x010b09);
    scenery_shade(scenery, scenery_place(scenery, 0.5, 0),
                  (Box){-SCENERY_ENDLESS, -SCENERY_ENDLESS, SCENERY_ENDLESS, 0.46}, shade_canopy);
    paint_toadstool(scenery, scenery_place(scenery, 0.76, 0.95), 0.3);
    paint_toadstool(scenery, scenery_place(scenery, 0.87, 0.96), 0.17);
    paint_toadstool(scenery, scenery_place(scenery, 0.17, 0.96), 0.19);
    terrain_ridge(scenery, &FLOOR);
}
