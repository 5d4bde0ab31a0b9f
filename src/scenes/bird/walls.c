/* These are painted in runs whose colour depends only on the height, so that as they move sideways
 * nothing changes but their edges. */
#include "scenes/bird/walls.h"

#include <stdlib.h>

#include "core/geometry.h"

enum {
    COLOUR_STONE = 0xd8c8a8 | AS_WHITE | AS_INK,
    COLOUR_STONE_SHADE = 0x9c8870 | AS_WHITE | AS_INK,
    COLOUR_CAPITAL = 0xffd75f | AS_YELLOW | AS_INK,
    COLOUR_CLOUD = 0x585870 | AS_MAGENTA | AS_INK,
    COLOUR_CLOUD_RIM = 0xc0c0dc | AS_MAGENTA | AS_INK,
    COLOUR_BOLT = 0xffff5f | AS_YELLOW,
    CLOUD_PUFFS = 3,
};

/* The y that is so many pixels from the tip towards the root. */
static int y_along(int root, int tip, int along)
{
    return root > tip ? tip + along : tip - 1 - along;
}

static void paint_run(Canvas *canvas, double left, double right, int y, Colour colour)
{
    const int first = (int)ceil(left);
    const int end = (int)floor(right);
    canvas_fill(canvas, (Rect){first, y, end - first, 1}, colour);
    canvas_blend(canvas, first - 1, y, colour, round(2 * (first - left)) / 2);
    canvas_blend(canvas, end, y, colour, round(2 * (right - end)) / 2);
}

/* In ASCII. `tip_art` and `art` are a row's left end, its filling and its right end. */
static void paint_art(Canvas *canvas, Box wall, int root, int tip, const char *tip_art,
                      const char *art, Colour colour)
{
    const int left = (int)lround(wall.left);
    const int last = (int)lround(wall.right) - 1;
    for (int along = 0; along <= abs(root - tip); along += 2)
        for (int x = left; x <= last; x++)
            canvas_put(canvas, x, y_along(root, tip, along + 1) / 2,
                       (along == 0 ? tip_art : art)[(x > left) + (x == last)],
                       (Pen){colour, COLOUR_CLEAR});
}

void walls_paint_pillar(Canvas *canvas, double left, double right, int root, int tip)
{
    if (!canvas->look.blocks) {
        paint_art(canvas, (Box){.left = left, .right = right}, root, tip, "[=]", "|H|",
                  COLOUR_CAPITAL);
        return;
    }
    const double width = right - left;
    const double inset = fmax(round(width / 8), 1);
    const int capital = max_int((int)(width / 3.5), 2);
    for (int along = 0; along < abs(root - tip); along++) {
        const int y = y_along(root, tip, along);
        if (along < capital) {
            paint_run(canvas, left, right, y,
                      along < capital / 2 ? COLOUR_CAPITAL : COLOUR_STONE_SHADE);
        } else {
            paint_run(canvas, left + inset, right - inset, y, COLOUR_STONE);
            paint_run(canvas, right - inset - round(width / 4), right - inset, y,
                      COLOUR_STONE_SHADE);
        }
    }
}

/* Two slanting strokes with a kink between them, in whole pixels. */
static void paint_bolt(Canvas *canvas, double x, int middle, int reach)
{
    for (int down = -reach; down <= reach; down++) {
        const double slant = -0.6 * down;
        const double thickness = fmax(0.6 * (reach - abs(down)), 1);
        const double left = round(x + slant -
                                  (down < 0    ? 0.6 * reach
                                   : down == 0 ? thickness
                                               : thickness - 0.6 * reach));
        paint_run(canvas, left, left + round(down == 0 ? 2 * thickness : thickness), middle + down,
                  COLOUR_BOLT);
    }
}

/* Half the width of a circle of radius 1, so far from its middle. */
static double chord(double from_middle)
{
    return sqrt(fmax(1 - from_middle * from_middle, 0));
}

void walls_paint_cloud(Canvas *canvas, double left, double right, int root, int tip)
{
    if (!canvas->look.blocks) {
        paint_art(canvas, (Box){.left = left, .right = right}, root, tip, "(~)", "(%)",
                  COLOUR_CLOUD_RIM);
        return;
    }
    const int length = abs(root - tip);
    const double radius = (right - left) / (2 * CLOUD_PUFFS);
    for (int along = 0; along < length; along++) {
        const int y = y_along(root, tip, along);
        const double from_tip = abs(y - y % 2 + 1 - tip);
        const Colour colour =
            colour_tinted(COLOUR_CLOUD_RIM, COLOUR_CLOUD, fmin(from_tip / (2 * radius), 1));
        const double reach = radius * chord(fmod((along + 0.5) / radius, 2) - 1);
        if (along + 0.5 >= radius)
            paint_run(canvas, left + radius - reach, right - radius + reach, y, colour);
        else
            for (int puff = 0; puff < CLOUD_PUFFS; puff++) {
                const double middle = left + (2 * puff + 1) * radius;
                paint_run(canvas, middle - reach, middle + reach, y, colour);
            }
    }
    if (length > 3 * radius)
        paint_bolt(canvas, (left + right) / 2, y_along(root, tip, (int)(2.2 * radius)),
                   (int)radius);
}
