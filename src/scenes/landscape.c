#include "scenes/landscape.h"

#include "draw/shapes.h"
#include "scenes/worlds.h"

enum { SKY_BANDS = 5, COLOUR_SUN = 0xffd787 };

static const struct {
    Colour sky[SKY_BANDS], cloud, peaks, hills;
    Vec sun; /* in shares of the field */
} HOURS[] = {
    [HOUR_DAY] = {{0x0087ff, 0x00afff, 0x5fafff, 0x87d7ff, 0xafd7ff},
                  0xd7ffff,
                  0x87afd7,
                  0x008787 | AS_BLUE,
                  {0.8, 0.08}},
    [HOUR_DUSK] = {{0x00005f, 0x5f0087, 0x875f87, 0xaf5f87, 0xd78787},
                   0x875faf,
                   0x5f5f87,
                   0x00005f | AS_BLUE,
                   {0.68, 0.58}},
};

/* A skyline's height, as a share of the field's, so many field widths along. */
typedef double Skyline(double along);

static double zigzag(double along)
{
    return fabs(2 * (along - floor(along)) - 1);
}

static double peaks(double along)
{
    return 0.13 + 0.17 * zigzag(along * 2.3) + 0.08 * zigzag(along * 0.9 + 0.3);
}

/* Low enough to stay under the berries. */
static double hills(double along)
{
    return 0.075 + 0.03 * sin(along * 11) + 0.015 * sin(along * 27 + 1);
}

static void paint_skyline(Canvas *canvas, Rect field, Skyline *skyline, int scrolled, Colour colour)
{
    int from = 0;
    int height = 0;
    for (int x = 0; x <= field.width; x++) {
        const int next = (int)(skyline((double)(x + scrolled) / field.width) * field.height + 0.5);
        if (next == height && x < field.width)
            continue;
        canvas_fill(canvas,
                    (Rect){field.x + from, field.y + field.height - height, x - from, height},
                    colour);
        from = x;
        height = next;
    }
}

static void paint_clouds(Canvas *canvas, Rect field, int scrolled, Colour colour)
{
    static const struct {
        double x, y, size;
    } CLOUDS[] = {{0.30, 0.16, 1}, {0.75, 0.38, 0.7}, {1.2, 0.24, 0.85}};
    const int lap = field.width * 3 / 2;
    for (size_t i = 0; i < sizeof CLOUDS / sizeof *CLOUDS; i++) {
        const double width = field.width * 0.2 * CLOUDS[i].size;
        const double height = field.height * 0.07 * CLOUDS[i].size;
        const int x =
            field.x + wrap_int((int)(CLOUDS[i].x * field.width) - scrolled, lap) - lap / 6;
        const int y = field.y + (int)(CLOUDS[i].y * field.height);
        shape_oval(canvas, box_at(x, y, width, height), colour, 1);
        shape_oval(canvas, box_at(x + width * 0.15, y - height * 0.4, width * 0.35, height * 1.2),
                   colour, 1);
        shape_oval(canvas, box_at(x + width * 0.4, y - height * 0.8, width * 0.4, height * 1.6),
                   colour, 1);
    }
}

static void paint_sky(Canvas *canvas, const Viewport *view, Hour hour)
{
    worlds_begin_frame(canvas, view, WORLD_UNNAMED);
    /* Bands are whole rows of one colour, which a terminal can shift sideways in a few bytes. */
    const Rect field = view->area;
    for (int band = 0; canvas_is_rich(canvas) && band < SKY_BANDS; band++) {
        const int top = 2 * (field.height * band / (2 * SKY_BANDS + 2));
        const int bottom = band + 1 < SKY_BANDS
                               ? 2 * (field.height * (band + 1) / (2 * SKY_BANDS + 2))
                               : field.height;
        canvas_fill(canvas, (Rect){field.x, field.y + top, field.width, bottom - top},
                    HOURS[hour].sky[band]);
    }
}

static void paint_land(Canvas *canvas, Rect field, Hour hour, int scrolled)
{
    if (canvas->look.depth != DEPTH_MONO) {
        paint_skyline(canvas, field, hills, scrolled, HOURS[hour].hills);
        return;
    }
    static const wchar_t GRASS[] = L"__,___.__\\/____,_._";
    for (int x = 0; x < field.width; x++)
        canvas_put(canvas, field.x + x, (field.y + field.height) / 2 - 1,
                   GRASS[(x + scrolled) % (int)wcslen(GRASS)], (Pen){COLOUR_TEXT, COLOUR_NIGHT});
}

void landscape_paint_still(Canvas *canvas, const Viewport *view, Hour hour)
{
    worlds_begin_frame(canvas, view, WORLD_UNNAMED);
    if (canvas_is_rich(canvas)) {
        canvas->paper = HOURS[hour].sky[SKY_BANDS - 1];
        canvas_fill(canvas, view->area, canvas->paper);
    }
    paint_land(canvas, view->area, hour, 0);
}

void landscape_paint_moving(Canvas *canvas, const Viewport *view, Hour hour, int scrolled)
{
    const Rect field = view->area;
    paint_sky(canvas, view, hour);
    if (canvas_is_rich(canvas)) {
        const double sun = field.height * 0.16;
        shape_oval(canvas,
                   box_at(field.x + field.width * HOURS[hour].sun.x,
                          field.y + field.height * HOURS[hour].sun.y, sun, sun),
                   COLOUR_SUN, 1);
        paint_clouds(canvas, field, (scrolled + 1) / 8, HOURS[hour].cloud);
        paint_skyline(canvas, field, peaks, scrolled / 12, HOURS[hour].peaks);
    }
    paint_land(canvas, field, hour, scrolled / 3);
}
