#include "scenes/court_art.h"

#include <ctype.h>
#include <string.h>

#include "draw/shapes.h"

Viewport court_art_fit(const Canvas *canvas, const Grid *grid, Rect room)
{
    return viewport_fit_grid(grid, room, !canvas_is_rich(canvas));
}

static void paint_ascii_paddle(Canvas *canvas, Rect rect, Pen pen)
{
    for (int x = 0; x < rect.width; x++)
        canvas_put(canvas, rect.x + x, rect.y / 2,
                   x == 0                ? L'<'
                   : x == rect.width - 1 ? L'>'
                                         : L'=',
                   pen);
}

void court_art_flat_paddle(Canvas *canvas, Rect rect, Colour colour)
{
    if (canvas->look.blocks)
        canvas_fill(canvas, rect, colour);
    else
        paint_ascii_paddle(canvas, rect, (Pen){colour, COLOUR_NIGHT});
}

void court_art_paddle(Canvas *canvas, Rect rect, Hue hue)
{
    if (canvas->look.depth == DEPTH_MONO) {
        court_art_flat_paddle(canvas, rect, COLOUR_FLAT);
    } else if (!canvas->look.blocks) {
        paint_ascii_paddle(canvas, rect, canvas_pen_on(canvas, palette_shade(hue, SHADE_BASE)));
    } else {
        /* A thick paddle has its corners rounded off. */
        const int inset = rect.height >= 4;
        const Rect rim = {rect.x + inset, rect.y, rect.width - 2 * inset, 1};
        canvas_fill(canvas, rect_grown(rect, 0, -1), palette_shade(hue, SHADE_BASE));
        canvas_fill(canvas, rim, palette_shade(hue, SHADE_LIGHT));
        canvas_fill(canvas, rect_moved(rim, 0, rect.height - 1), palette_shade(hue, SHADE_DARK));
    }
}

Rect court_art_ball_rect(const Viewport *view, Vec centre, double radius)
{
    const int size = max_int((int)(radius * (view->scale_x + view->scale_y) + 0.51), 1);
    return viewport_centred(view, centre, size, size);
}

void court_art_ball(Canvas *canvas, Rect rect, Colour colour)
{
    if (!canvas->look.blocks && rect.width < 4) {
        const Pen pen = {colour, COLOUR_NIGHT};
        const int row = (rect.y + (rect.height - 1) / 2) / 2;
        if (rect.width == 1)
            canvas_put(canvas, rect.x, row, L'O', pen);
        else
            canvas_text(canvas, rect.x, row, rect.width == 2 ? "()" : "(O)", pen);
    } else if (rect.width < 4) {
        canvas_fill(canvas, rect, colour);
    } else {
        shape_oval(canvas, rect_box(rect), colour, 1);
    }
}

Hue court_art_pickup_hue(Pickup pickup)
{
    static const Hue HUES[PICKUP_COUNT] = {
        [PICKUP_WIDE] = HUE_CYAN,     [PICKUP_MULTI] = HUE_MAGENTA, [PICKUP_LASER] = HUE_ORANGE,
        [PICKUP_GLUE] = HUE_GREEN,    [PICKUP_SLOW] = HUE_BLUE,     [PICKUP_PIERCE] = HUE_CYAN,
        [PICKUP_BLAST] = HUE_ORANGE,  [PICKUP_FLOOR] = HUE_BLUE,    [PICKUP_LIFE] = HUE_GREEN,
        [PICKUP_POINTS] = HUE_YELLOW, [PICKUP_NARROW] = HUE_RED,    [PICKUP_FAST] = HUE_RED,
    };
    return HUES[pickup];
}

/* Good ones are dark on bright and bad ones bright on dark, which monochrome shows too. */
Pen court_art_pickup_pen(const Canvas *canvas, Pickup pickup)
{
    if (!PICKUPS[pickup].bad)
        return canvas_pen_on(canvas, palette_shade(court_art_pickup_hue(pickup), SHADE_LIGHT));
    if (canvas->look.depth == DEPTH_MONO)
        return (Pen){COLOUR_TEXT, COLOUR_NIGHT};
    return (Pen){COLOUR_TEXT, palette_shade(HUE_RED, SHADE_DARK)};
}

void court_art_pickup(Canvas *canvas, int column, int row, int width, Pickup pickup)
{
    const PickupType *const type = &PICKUPS[pickup];
    const Pen pen = court_art_pickup_pen(canvas, pickup);
    const char *const label = width >= 8 ? type->name : &type->letter;
    const int length = width >= 8 ? (int)strlen(label) : 1;
    const int start = (width - length) / 2;
    for (int x = 0; x < width; x++) {
        wchar_t glyph = x >= start && x < start + length ? toupper(label[x - start]) : L' ';
        if (width >= 3 && (x == 0 || x == width - 1))
            glyph = type->bad ? L'!' : x == 0 ? L'(' : L')';
        canvas_put(canvas, column + x, row, glyph, pen);
    }
}
