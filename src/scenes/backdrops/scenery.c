#include "scenes/backdrops/scenery.h"

#include "draw/shapes.h"
#include "scenes/backdrops/noise.h"

Vec scenery_place(const Scenery *scenery, double across, double level)
{
    const Rect field = scenery->field;
    return (Vec){field.x + across * field.width, field.y + level * field.height};
}

Vec scenery_offset(const Scenery *scenery, Vec from, double x, double y)
{
    return vec_moved(from, (Vec){x, y}, scenery->unit);
}

Colour scenery_ramp(const Colour *stops, int count, double share)
{
    const double along = clamp(share, 0, 1) * (count - 1);
    const int stop = min_int((int)along, count - 2);
    return colour_mix(stops[stop], stops[stop + 1], along - stop);
}

void scenery_sky(const Scenery *scenery, const Colour *stops, int count, double level)
{
    const Rect bounds = canvas_bounds(scenery->canvas);
    for (int y = 0; y < bounds.height; y++)
        canvas_fill(
            scenery->canvas, (Rect){0, y, bounds.width, 1},
            scenery_ramp(stops, count, (y - scenery->field.y) / (level * scenery->field.height)));
}

void scenery_shade(const Scenery *scenery, Vec origin, Box reach, Shader *shader)
{
    const Vec first = scenery_offset(scenery, origin, reach.left, reach.top);
    const Vec last = scenery_offset(scenery, origin, reach.right, reach.bottom);
    const int bottom = min_int((int)ceil(last.y), 2 * scenery->canvas->rows);
    const double pixel = 1 / scenery->unit;
    for (int y = max_int((int)first.y, 0); y < bottom; y++) {
        int x = (int)first.x;
        int width = (int)ceil(last.x) - x;
        Colour *const run = canvas_run(scenery->canvas, &x, y, &width);
        for (int i = 0; i < width; i++) {
            const Vec at = {(x + i + 0.5 - origin.x) * pixel, (y + 0.5 - origin.y) * pixel};
            run[i] = shader(scenery, at, run[i]);
        }
    }
}

void scenery_glow(const Scenery *scenery, Vec centre, double width, double height, Colour light)
{
    shape_glow(scenery->canvas, box_around(centre, width * scenery->unit, height * scenery->unit),
               light, 1);
}

void scenery_stars(const Scenery *scenery, double level)
{
    const Rect bounds = canvas_bounds(scenery->canvas);
    const double lowest = scenery_place(scenery, 0, level).y;
    /* A large window has finer stars, and only somewhat more of them. */
    const int count = (int)(bounds.width * lowest / (20 + scenery->unit));
    for (int i = 0; i < count; i++) {
        const double down = noise_at(i, 2);
        const double size = noise_at(i, 3);
        canvas_light(scenery->canvas, (int)(noise_at(i, 1) * bounds.width), (int)(down * lowest),
                     i % 4 ? 0xb0c0ff : 0xffd0c0,
                     (0.05 + 0.17 * size * size) * scenery_fade(down, 1.1, 0.5));
    }
}
