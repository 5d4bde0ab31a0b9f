#include "scenes/bird/bramble.h"

#include "draw/shapes.h"

enum {
    COLOUR_STEM = 0x14502c | AS_GREEN | AS_INK,
    COLOUR_STEM_LIGHT = 0x2c8c40 | AS_GREEN | AS_INK,
    COLOUR_THORN = 0xffe8d0 | AS_WHITE | AS_INK,
    COLOUR_THORN_SHADE = 0xd84050 | AS_WHITE | AS_INK,
    DETAILED_WIDTH_MIN = 10, /* in pixels */
};

typedef struct {
    double middle, width;
    double tip;
    int rootwards; /* 1 or -1, the way that y goes */
} Bramble;

/* `across` is from the middle and `along` from the tip, in pixels. */
static Vec point_on(const Bramble *bramble, double across, double along)
{
    return (Vec){bramble->middle + across, bramble->tip + bramble->rootwards * along};
}

/* A large thorn has a pale edge and a red one. */
static void paint_thorn(Canvas *canvas, const Bramble *bramble, Vec point, Vec near, Vec far)
{
    shape_triangle(canvas, point, near, far, COLOUR_THORN);
    if (bramble->width >= DETAILED_WIDTH_MIN)
        shape_triangle(canvas, point,
                       (Vec){0.55 * near.x + 0.45 * far.x, 0.55 * near.y + 0.45 * far.y}, far,
                       COLOUR_THORN_SHADE);
}

/* Thorns on the two sides take turns. Each has an edge on a row of pixels, which keeps it sharp. */
static void paint_thorns(Canvas *canvas, const Bramble *bramble, double radius, double length)
{
    const double reach = bramble->width / 2 + 0.7; /* the last of a point is too thin to show */
    const int spacing = max_int((int)lround(0.42 * bramble->width), 3);
    const double hook = bramble->width >= DETAILED_WIDTH_MIN ? 0.3 * spacing : 0;
    const double base = 0.8 * spacing;
    for (int i = 0; (i + 1) * spacing < length + hook; i++) {
        const int side = i % 2 ? 1 : -1;
        const double along = (i + 1) * spacing;
        paint_thorn(canvas, bramble, point_on(bramble, side * reach, along - hook),
                    point_on(bramble, side * 0.8 * radius, along),
                    point_on(bramble, side * 0.8 * radius, along + base));
    }
    const double neck = 1.2 * spacing;
    paint_thorn(canvas, bramble, point_on(bramble, 0, -0.7), point_on(bramble, -0.8 * radius, neck),
                point_on(bramble, 0.8 * radius, neck));
    for (int side = -1; side <= 1; side += 2)
        paint_thorn(canvas, bramble, point_on(bramble, side * reach, 0),
                    point_on(bramble, 0, 0.7 * neck),
                    point_on(bramble, side * radius, 1.15 * neck));
}

void bramble_paint(Canvas *canvas, double left, double right, int root, int tip)
{
    const Bramble bramble = {.middle = (left + right) / 2,
                             .width = right - left,
                             .tip = tip,
                             .rootwards = root > tip ? 1 : -1};
    const double length = (root - tip) * bramble.rootwards;
    const double radius = bramble.width / 2 - fmax(round(0.27 * bramble.width), 1);
    paint_thorns(canvas, &bramble, radius, length);

    /* The stem is the same all along, so that as it moves only its edges change. */
    const Vec top = point_on(&bramble, 0, 0.3 * bramble.width + radius);
    const Vec bottom = point_on(&bramble, 0, length + bramble.width);
    shape_capsule(canvas, top, bottom, radius, COLOUR_STEM, 1);
    const double lit = radius - fmax(0.4 * radius, 0.5);
    shape_capsule(canvas, (Vec){top.x - lit, top.y}, (Vec){bottom.x - lit, bottom.y}, radius - lit,
                  COLOUR_STEM_LIGHT, 1);
}
