#include "scenes/bird/bramble.h"

#include <stdlib.h>

#include "draw/shapes.h"

static const double THIN_POINT = 0.7; /* pixels at the end of a thorn that are too thin to show */

enum {
    COLOUR_STEM = 0x0c541c | AS_GREEN | AS_INK,
    COLOUR_STEM_LIGHT = 0x2c9428 | AS_GREEN | AS_INK,
    COLOUR_QUARTERS = 0x3cb040 | AS_GREEN | AS_INK,
    COLOUR_THORN = 0xffe8d0 | AS_WHITE | AS_INK,
    COLOUR_THORN_SHADE = 0xd84050 | AS_WHITE | AS_INK,
    DETAILED_WIDTH_MIN = 10, /* in pixels */
    TEXTURED_WIDTH_MAX = 24,
};

typedef struct {
    double middle, width;
    double radius; /* of the stem */
    double tip, length;
    int rootwards; /* 1 or -1, the way that y goes */
} Bramble;

static bool is_detailed(const Bramble *bramble)
{
    return bramble->width >= DETAILED_WIDTH_MIN;
}

/* Every stripe is sent again at every step, which is too much for the very largest. */
static bool is_textured(const Bramble *bramble)
{
    return is_detailed(bramble) && bramble->width <= TEXTURED_WIDTH_MAX;
}

/* `across` is from the middle and `along` from the tip, in pixels. */
static Vec point_on(const Bramble *bramble, double across, double along)
{
    return (Vec){bramble->middle + across, bramble->tip + bramble->rootwards * along};
}

/* A textured thorn has a pale edge and a red one. */
static void paint_thorn(Canvas *canvas, const Bramble *bramble, Vec point, Vec near, Vec far)
{
    shape_triangle(canvas, point, near, far, COLOUR_THORN);
    if (is_textured(bramble))
        shape_triangle(canvas, point,
                       (Vec){0.55 * near.x + 0.45 * far.x, 0.55 * near.y + 0.45 * far.y}, far,
                       COLOUR_THORN_SHADE);
}

/* Thorns on the two sides take turns. Each has an edge on a row of pixels, which keeps it sharp. */
static void paint_thorns(Canvas *canvas, const Bramble *bramble, int spacing)
{
    const double radius = bramble->radius;
    const double reach = bramble->width / 2 + THIN_POINT;
    const double hook = is_detailed(bramble) ? 0.3 * spacing : 0;
    const double base = 0.8 * spacing;
    const int pitch = bramble->width > TEXTURED_WIDTH_MAX ? spacing * 3 / 2 : spacing;
    for (int i = 0; i * pitch < bramble->length; i++) {
        const int side = i % 2 ? 1 : -1;
        const double along = i * pitch + (is_detailed(bramble) ? spacing : 1);
        paint_thorn(canvas, bramble, point_on(bramble, side * reach, along - hook),
                    point_on(bramble, side * 0.8 * radius, along),
                    point_on(bramble, side * 0.8 * radius, along + base));
    }
}

/* Three thorns mark the end and both its corners, where there are pixels enough to part them. */
static void paint_crown(Canvas *canvas, const Bramble *bramble, int spacing)
{
    const double radius = bramble->radius;
    const double neck = 1.3 * spacing;
    paint_thorn(canvas, bramble, point_on(bramble, 0, -THIN_POINT),
                point_on(bramble, -radius, neck), point_on(bramble, radius, neck));
    for (int side = -1; side <= 1 && is_detailed(bramble); side += 2)
        paint_thorn(canvas, bramble, point_on(bramble, side * (bramble->width / 2 + THIN_POINT), 0),
                    point_on(bramble, 0, 0.7 * neck), point_on(bramble, side * radius, 1.1 * neck));
}

/* A line from near the tip to the root, with a round end. */
static void paint_strand(Canvas *canvas, const Bramble *bramble, double across, double start,
                         double radius, Colour colour)
{
    const Vec from = point_on(bramble, across, start);
    const Vec to = point_on(bramble, across, fmax(bramble->length, start));
    shape_oval(canvas, box_around(from, 2 * radius, 2 * radius), colour, 1);
    const Box box = {from.x - radius, fmin(from.y, to.y), from.x + radius, fmax(from.y, to.y)};
    if (canvas_is_smooth(canvas))
        shape_box(canvas, box, colour, 1);
    else
        canvas_fill(canvas,
                    (Rect){(int)lround(box.left), (int)lround(box.top), (int)lround(2 * radius),
                           (int)ceil(box.bottom - box.top)},
                    colour);
}

/* A plain one is the same all along, so that as it moves only its edges change. A textured one is a
 * rope of twisted strands. */
static void paint_stem(Canvas *canvas, const Bramble *bramble, int spacing)
{
    const double radius = bramble->radius;
    const double start = 0.3 * bramble->width + radius;
    paint_strand(canvas, bramble, 0, start, radius, COLOUR_STEM);
    const double strand = fmax(0.33 * radius, 0.5);
    const double out = radius - strand;
    if (!is_textured(bramble)) {
        paint_strand(canvas, bramble, -out, start, strand, COLOUR_STEM_LIGHT);
        return;
    }

    for (int i = 0; i * spacing < bramble->length; i++)
        shape_capsule(canvas, point_on(bramble, -out, start + i * spacing),
                      point_on(bramble, out, start + (i + 1.3) * spacing), strand,
                      COLOUR_STEM_LIGHT, 1);
}

/* In ASCII a character makes a sharper point than any pixel. */
static void paint_art(Canvas *canvas, const Bramble *bramble)
{
    const Pen pen = {COLOUR_THORN, COLOUR_CLEAR};
    const int left = (int)lround(bramble->middle - bramble->width / 2);
    const int width = (int)bramble->width;
    const bool is_hanging = bramble->rootwards < 0;
    const int tip_row = ((int)bramble->tip + is_hanging) / 2 - is_hanging;
    for (int i = 0; 2 * i <= bramble->length; i++) {
        const int row = tip_row + i * bramble->rootwards;
        for (int x = 0; x < width; x++) {
            const int inset = min_int(x, width - 1 - x);
            const bool is_left = x == inset;
            if (i == 0)
                canvas_put(canvas, left + x, row, is_hanging ? L'V' : L'A', pen);
            else if (inset >= 2)
                canvas_fill(canvas, rect_of_cells(left + x, row, 1, 1), COLOUR_STEM);
            else if (inset == 1 || i % 2 == is_left)
                canvas_put(canvas, left + x, row, is_left ? L'<' : L'>', pen);
        }
    }
}

/* Whether the point is on a stem that tapers at its tip, and has a barb on each row of cells. */
static bool is_in_outline(const Bramble *bramble, double x, int y)
{
    const double along = (y + 0.5 - bramble->tip) * bramble->rootwards;
    const double across = x - bramble->middle;
    const double radius = 0.2 * bramble->width;
    const bool has_barb = (across < 0) == (y / 2 % 2 == 0) && along > 1;
    const bool is_barb_point = (y % 2 == 0) == (bramble->rootwards > 0);
    const double reach = !has_barb       ? fmin(radius, 0.5 * along + 0.1)
                         : is_barb_point ? bramble->width / 2
                                         : 1.5 * radius;
    return along > 0 && fabs(across) < reach;
}

/* Shaded by coverage, so thin a bramble is a blur that costs two new colours in every cell at every
 * step. Quarter blocks of one colour are sharp, and move by half a pixel too. */
static void paint_in_quarters(Canvas *canvas, const Bramble *bramble)
{
    static const wchar_t QUARTERS[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const int tip_row = ((int)bramble->tip - (bramble->rootwards < 0)) / 2;
    const int left = (int)floor(bramble->middle - bramble->width / 2);
    for (int i = 0; 2 * i <= bramble->length; i++) {
        const int row = tip_row + i * bramble->rootwards;
        const Colour colour =
            colour_tinted(COLOUR_QUARTERS, COLOUR_THORN, i < 3 ? 0.36 - 0.12 * i : 0);
        for (int column = left; column <= left + bramble->width; column++) {
            unsigned covered = 0;
            for (int quarter = 0; quarter < 4; quarter++)
                covered |= (unsigned)is_in_outline(bramble, column + 0.25 + 0.5 * (quarter % 2),
                                                   2 * row + quarter / 2)
                           << quarter;
            if (covered != 0)
                canvas_mark(canvas, column, row,
                            (Mark){.glyph = QUARTERS[covered], .pen = {colour, COLOUR_CLEAR}});
        }
    }
}

void bramble_paint(Canvas *canvas, double left, double right, int root, int tip)
{
    const double width = right - left;
    const Bramble bramble = {.middle = (left + right) / 2,
                             .width = width,
                             .radius = width / 2 - fmax(round(0.29 * width), 1),
                             .tip = tip,
                             .length = abs(root - tip),
                             .rootwards = root > tip ? 1 : -1};
    const int spacing = max_int((int)lround(0.42 * width), 3);
    if (!canvas->look.blocks && !is_detailed(&bramble)) {
        paint_art(canvas, &bramble);
        return;
    }
    if (canvas_is_smooth(canvas) && !is_detailed(&bramble)) {
        paint_in_quarters(canvas, &bramble);
        return;
    }
    paint_thorns(canvas, &bramble, spacing);
    paint_crown(canvas, &bramble, spacing);
    paint_stem(canvas, &bramble, spacing);
}
