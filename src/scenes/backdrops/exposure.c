#include "scenes/backdrops/exposure.h"

/* A third of the palette's darkest base shade, as contrast is reckoned. */
static const double LUMINANCE_MAX = 0.043;
static const double OUTSIDE_DIMMING = 0.45;

/* What each value of each channel adds to a luminance, which is slow to work out for every pixel.
 */
typedef struct {
    double red[256], green[256], blue[256];
} Luminances;

static Colour held_down(const Luminances *table, Colour colour)
{
    while (table->red[colour_red(colour)] + table->green[colour_green(colour)] +
               table->blue[colour_blue(colour)] >
           LUMINANCE_MAX)
        colour = colour_tinted(colour, COLOUR_SHADOW, 0.02);
    return colour;
}

/* Of the 256 colours, only six that are not grey are dark enough, and a gradient through those is
 * all harsh bands. So the night is grey, whose ramp is fine, and landmarks alone have colour. */
static Colour in_256(Colour colour)
{
    switch (colour & AS_WHITE) {
    case AS_RED: return 0x5f0000;
    case AS_MAGENTA: return colour_blue(colour) > 0x70 ? 0x5f0087 : 0x5f005f;
    case AS_BLUE: return colour_green(colour) > 0x28 ? 0x000087 : 0x00005f;
    default: break;
    }
    const int brightness =
        (4 * colour_red(colour) + 5 * colour_green(colour) + 2 * colour_blue(colour)) / 10;
    return depth_appearance((Colour)min_int(brightness, 0x3a) * 0x010101, DEPTH_256);
}

void exposure_apply(Canvas *canvas, Rect field)
{
    Luminances table;
    for (Colour value = 0; value < 256; value++) {
        table.red[value] = colour_luminance(value << 16);
        table.green[value] = colour_luminance(value << 8);
        table.blue[value] = colour_luminance(value);
    }
    for (int y = 0; y < 2 * canvas->rows; y++) {
        int first = 0;
        int width = canvas->columns;
        Colour *const run = canvas_run(canvas, &first, y, &width);
        for (int x = 0; x < width; x++) {
            Colour colour = held_down(&table, run[x]);
            if (!rect_holds(field, x, y))
                colour = colour_tinted(colour & COLOUR_RGB_BITS, COLOUR_SHADOW, OUTSIDE_DIMMING);
            run[x] = canvas_is_smooth(canvas) ? colour & COLOUR_RGB_BITS : in_256(colour);
        }
    }
}
