#include "scenes/backdrops/terrain.h"

#include <assert.h>

#include "draw/shapes.h"
#include "scenes/backdrops/noise.h"

/* Peaks and passes take turns. */
static double corner_height(int place, int seed)
{
    return 0.35 * noise_at(place, seed) + (place % 2 ? 0.65 : 0.15);
}

static double zigzag(double x, int seed)
{
    const int left = (int)floor(x);
    const double from = corner_height(left, seed);
    const double to = corner_height(left + 1, seed);
    return from + (to - from) * (x - left);
}

static double crest_y(const Scenery *scenery, const Ridge *ridge, double x)
{
    const Vec middle = scenery_place(scenery, 0.5, ridge->level);
    const double along = (x - middle.x) / scenery->unit * ridge->peaks;
    const double shape = ridge->jagged ? 0.84 * zigzag(2 * along, ridge->seed) +
                                             0.16 * noise_rough(6 * along, ridge->seed)
                                       : noise_rough(along, ridge->seed);
    const double inside = scenery_fade(fabs(x - middle.x) / scenery->field.width, 0.55, 0.05);
    return middle.y - ridge->height * scenery->unit * shape * (1 - ridge->valley * inside);
}

/* The line between light and shade wanders as it runs down from a peak. */
static double sunlit(const Scenery *scenery, const Ridge *ridge, int x, double depth)
{
    const double wander = noise_smooth(x * 9 / scenery->unit, depth * 14 / scenery->unit) - 0.3;
    const double above = x + depth * wander;
    const double step = 0.02 * scenery->unit;
    const double fall =
        crest_y(scenery, ridge, above + step) - crest_y(scenery, ridge, above - step);
    return scenery_fade(fall / step, -0.3, 0.7);
}

void terrain_ridge(const Scenery *scenery, const Ridge *ridge)
{
    Canvas *const canvas = scenery->canvas;
    const double foot = scenery_place(scenery, 0, ridge->level).y;
    const double height = ridge->height * scenery->unit;
    for (int x = 0; x < canvas->columns; x++) {
        const double top = crest_y(scenery, ridge, x + 0.5);
        for (int y = max_int((int)top, 0); y < 2 * canvas->rows; y++) {
            const double high = clamp((foot - y) / height, 0, 1);
            Colour colour = colour_mix(ridge->foot, ridge->crest, scenery_fade(high, 0, 0.7));
            if (ridge->light && high > 0.1)
                colour =
                    colour_mix(colour, ridge->light,
                               scenery_fade(high, 0.1, 0.6) * sunlit(scenery, ridge, x, y - top));
            canvas_blend(canvas, x, y, colour, clamp(y + 1 - top, 0, 1));
        }
    }
}

static void paint_pine(Canvas *canvas, Vec root, double height, Colour colour)
{
    enum { TIERS = 4 };
    for (int tier = 0; tier < TIERS; tier++) {
        const double top = root.y - height * (1 - 0.19 * tier);
        const double bottom = top + height * (0.32 + 0.06 * tier);
        const double spread = height * (0.13 + 0.06 * tier);
        shape_triangle(canvas, (Vec){root.x, top}, (Vec){root.x - spread, bottom},
                       (Vec){root.x + spread, bottom}, colour);
    }
}

void terrain_pines(const Scenery *scenery, const Ridge *ridge, double height)
{
    const double tallest = height * scenery->unit;
    const double spacing = fmax(0.42 * tallest, 2);
    const double foot = scenery_place(scenery, 0, ridge->level).y;
    for (int i = 0; i * spacing < scenery->canvas->columns; i++) {
        const double x = floor((i + 0.7 * noise_at(i, ridge->seed)) * spacing) + 0.5;
        const double y = crest_y(scenery, ridge, x);
        const double high = (foot - y) / (ridge->height * scenery->unit);
        if (high > 0.12)
            paint_pine(scenery->canvas, (Vec){x, y + 1},
                       tallest * (0.25 + 0.7 * high + 0.3 * noise_at(ridge->seed, i)),
                       ridge->crest);
    }
}

void terrain_lake(const Scenery *scenery, double level, Colour water)
{
    Canvas *const canvas = scenery->canvas;
    const int shore = max_int((int)scenery_place(scenery, 0, level).y, 1);
    for (int y = shore; y < 2 * canvas->rows; y++) {
        const double depth = (y - shore) / scenery->unit;
        const int mirrored = max_int(shore - 1 - 2 * (y - shore), 0);
        for (int x = 0; x < canvas->columns; x++) {
            const double ripple = noise_smooth(x * 4 / scenery->unit, y) - 0.5;
            const int shift = (int)(ripple * (0.06 + 0.7 * depth) * scenery->unit);
            const Colour above =
                canvas_pixel(canvas, clamp_int(x + shift, 0, canvas->columns - 1), mirrored);
            canvas_dot(canvas, x, y,
                       colour_mix(above, water, clamp(0.2 + 1.2 * depth + 0.3 * ripple, 0, 1)));
        }
    }
}

void terrain_branch(const Scenery *scenery, Branch branch)
{
    enum { WAITING_MAX = 16 };
    Branch waiting[WAITING_MAX] = {branch};
    assert(branch.forks < WAITING_MAX);
    for (int count = 1; count > 0;) {
        const Branch stem = waiting[--count];
        const Vec tip = scenery_offset(scenery, stem.root, stem.length * sin(stem.angle),
                                       -stem.length * cos(stem.angle));
        shape_capsule(scenery->canvas, stem.root, tip, stem.radius * scenery->unit, stem.colour, 1);
        for (int side = -1; stem.forks > 0 && side <= 1; side += 2)
            waiting[count++] = (Branch){
                .root = tip,
                .angle = 0.85 * stem.angle + side * (0.3 + 0.4 * noise_at(stem.seed, side)),
                .length = stem.length * (0.6 + 0.3 * noise_at(side, stem.seed)),
                .radius = 0.68 * stem.radius,
                .forks = stem.forks - 1,
                .seed = 3 * stem.seed + side,
                .colour = stem.colour};
    }
}
