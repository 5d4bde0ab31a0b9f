#include "draw/colour.h"

#include <math.h>
#include <stdlib.h>

#include "base/bounds.h"

static uint32_t lit_channel(int value, int light)
{
    return (uint32_t)(value + (255 - value) * light / 255);
}

Colour colour_lit(Colour colour, Colour light, double share)
{
    const Colour cast = colour_tinted(0, light, share);
    return (colour & ~(uint32_t)COLOUR_RGB_BITS) |
           lit_channel(colour_red(colour), colour_red(cast)) << 16 |
           lit_channel(colour_green(colour), colour_green(cast)) << 8 |
           lit_channel(colour_blue(colour), colour_blue(cast));
}

int colour_difference(Colour a, Colour b)
{
    return max_int(
        max_int(abs(colour_red(a) - colour_red(b)), abs(colour_green(a) - colour_green(b))),
        abs(colour_blue(a) - colour_blue(b)));
}

static double linear(int channel)
{
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double colour_luminance(Colour colour)
{
    return 0.2126 * linear(colour_red(colour)) + 0.7152 * linear(colour_green(colour)) +
           0.0722 * linear(colour_blue(colour));
}
