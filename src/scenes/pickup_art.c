#include "scenes/pickup_art.h"

#include <ctype.h>
#include <string.h>

enum { NAMED_COLUMNS_MIN = 70 };

Colour pickup_art_colour(Pickup pickup)
{
    static const Colour COLOURS[PICKUP_COUNT] = {
        [PICKUP_WIDE] = 0x5fe8ff | AS_CYAN,    [PICKUP_MULTI] = 0xe88cff | AS_MAGENTA,
        [PICKUP_LASER] = 0xffa040 | AS_YELLOW, [PICKUP_GLUE] = 0x60e060 | AS_GREEN,
        [PICKUP_SLOW] = 0x84a8ff | AS_BLUE,    [PICKUP_PIERCE] = 0xe8f0ff | AS_WHITE,
        [PICKUP_BLAST] = 0xd4ff5c | AS_YELLOW, [PICKUP_FLOOR] = 0x30c8a8 | AS_CYAN,
        [PICKUP_LIFE] = 0xffb0cc | AS_GREEN,   [PICKUP_POINTS] = 0xffdc20 | AS_YELLOW,
        [PICKUP_NARROW] = 0xff5454 | AS_RED,   [PICKUP_FAST] = 0xff54b0 | AS_RED,
    };
    return COLOURS[pickup] | AS_INK;
}

/* Good ones are dark on bright and bad ones bright on dark, which monochrome shows too. */
Pen pickup_art_pen(const Canvas *canvas, Pickup pickup)
{
    const Colour colour = pickup_art_colour(pickup);
    if (!PICKUPS[pickup].bad)
        return canvas_pen_on(canvas, colour);
    if (canvas->look.depth == DEPTH_MONO)
        return (Pen){COLOUR_TEXT, COLOUR_NIGHT};
    return (Pen){COLOUR_TEXT, colour_tinted(colour, COLOUR_SHADOW, 0.35)};
}

static void paint_capsule(Canvas *canvas, int column, int row, int width, Pickup pickup,
                          const char *label)
{
    const Pen pen = pickup_art_pen(canvas, pickup);
    const int length = (int)strlen(label);
    const int start = (width - length) / 2;
    for (int x = 0; x < width; x++) {
        const bool is_end = width >= 3 && (x == 0 || x == width - 1);
        if (!is_end)
            canvas_put(canvas, column + x, row,
                       x >= start && x < start + length ? label[x - start] : L' ', pen);
        else if (PICKUPS[pickup].bad)
            canvas_put(canvas, column + x, row, L'!', pen);
        else if (canvas_is_rich(canvas))
            canvas_put(canvas, column + x, row, x == 0 ? L'▐' : L'▌',
                       (Pen){pen.ground, COLOUR_CLEAR});
        else
            canvas_put(canvas, column + x, row, x == 0 ? L'(' : L')', pen);
    }
}

static int width_of_name(Pickup pickup)
{
    return (int)strlen(PICKUPS[pickup].name) + 2;
}

void pickup_art_paint_label(Canvas *canvas, int column, int row, int width, Pickup pickup)
{
    const char letter[2] = {(char)toupper(PICKUPS[pickup].letter)};
    paint_capsule(canvas, column, row, width, pickup,
                  width >= width_of_name(pickup) ? PICKUPS[pickup].name : letter);
}

void pickup_art_paint(Canvas *canvas, Vec centre, int width, Pickup pickup, bool is_brief)
{
    if (!is_brief && canvas_is_rich(canvas) && canvas->clip.width >= NAMED_COLUMNS_MIN)
        width = max_int(width, width_of_name(pickup));
    const int column = clamp_int((int)lround(centre.x - width / 2.0), canvas->clip.x,
                                 canvas->clip.x + canvas->clip.width - width);
    pickup_art_paint_label(canvas, column, (int)floor(centre.y / 2), width, pickup);
}
