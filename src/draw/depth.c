#include "draw/depth.h"

#include "base/bounds.h"

/* The first 16 of the 256 belong to the player's theme. A cube of colours and a ramp of greys
 * follow. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS = 24 };

static uint32_t cube_level(int step)
{
    return step == 0 ? 0 : 55 + 40 * (uint32_t)step;
}

static Colour colour_numbered(int number)
{
    if (number >= FIRST_GREY)
        return (8 + 10 * (uint32_t)(number - FIRST_GREY)) * 0x010101;
    const int place = number - FIRST_OF_CUBE;
    return cube_level(place / (CUBE_SIDE * CUBE_SIDE)) << 16 |
           cube_level(place / CUBE_SIDE % CUBE_SIDE) << 8 | cube_level(place % CUBE_SIDE);
}

static int step_below(int channel)
{
    return clamp_int((channel - 55) / 40, 0, CUBE_SIDE - 2);
}

/* The cube has nothing between 0 and 95, so the nearest to most dark colours is a grey. Counting
 * hue for more than brightness keeps them from turning to mud. */
static int distance(Colour a, Colour b)
{
    const int red = colour_red(a) - colour_red(b);
    const int green = colour_green(a) - colour_green(b);
    const int blue = colour_blue(a) - colour_blue(b);
    const int brightness = (3 * red + 6 * green + blue) / 10;
    return 2 * brightness * brightness + (red - brightness) * (red - brightness) +
           (green - brightness) * (green - brightness) + (blue - brightness) * (blue - brightness);
}

static int nearest_of_256(Colour colour)
{
    const int brightness =
        (3 * colour_red(colour) + 6 * colour_green(colour) + colour_blue(colour)) / 10;
    int best = FIRST_GREY + clamp_int((brightness - 3) / 10, 0, GREYS - 1);
    int least = distance(colour, colour_numbered(best));
    for (int corner = 0; corner < 8; corner++) {
        const int red = step_below(colour_red(colour)) + (corner >> 2);
        const int green = step_below(colour_green(colour)) + (corner >> 1 & 1);
        const int blue = step_below(colour_blue(colour)) + (corner & 1);
        const int number = FIRST_OF_CUBE + (red * CUBE_SIDE + green) * CUBE_SIDE + blue;
        const int away = distance(colour, colour_numbered(number));
        if (away < least) {
            least = away;
            best = number;
        }
    }
    return best;
}

/* A picture has few colours, and each is asked for again in every frame. */
static int remembered_nearest(Colour colour)
{
    enum { SLOT_BITS = 10 };
    static struct {
        Colour rgb;
        int number; /* 0 until the slot is used */
    } slots[1 << SLOT_BITS];

    const Colour rgb = colour & COLOUR_RGB_BITS;
    const uint32_t slot = rgb * 0x9e3779b1U >> (32 - SLOT_BITS);
    if (slots[slot].number == 0 || slots[slot].rgb != rgb) {
        slots[slot].rgb = rgb;
        slots[slot].number = nearest_of_256(rgb);
    }
    return slots[slot].number;
}

uint32_t depth_reduce(Colour colour, Depth depth)
{
    switch (depth) {
    case DEPTH_MONO: return colour_is_ink(colour);
    case DEPTH_8: return colour >> 24 & 7;
    case DEPTH_256: return (uint32_t)remembered_nearest(colour);
    default: return colour & COLOUR_RGB_BITS;
    }
}

Colour depth_appearance(Colour colour, Depth depth)
{
    return depth == DEPTH_256 ? colour_numbered(remembered_nearest(colour))
                              : colour & COLOUR_RGB_BITS;
}
