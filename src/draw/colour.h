/* A colour is 24-bit RGB, with a tag that says what it becomes where there are only 8 colours, or
 * none. So a scene is painted once, for every terminal. */
#ifndef DRAW_COLOUR_H
#define DRAW_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

/* A plain 0xRRGGBB is scenery, which is black in 8 colours and paper in none. */
typedef uint32_t Colour;

enum {
    COLOUR_RGB_BITS = 0xffffff,

    /* Add at most one of these: which of 8 colours it is. */
    AS_RED = 1 << 24,
    AS_GREEN = 2 << 24,
    AS_YELLOW = 3 << 24,
    AS_BLUE = 4 << 24,
    AS_MAGENTA = 5 << 24,
    AS_CYAN = 6 << 24,
    AS_WHITE = 7 << 24,

    AS_INK = 1 << 27,  /* it shows without colour too */
    AS_FLAT = 1 << 28, /* it moves while effects are off, and is drawn in the fewest bytes */

    COLOUR_CLEAR = 1 << 29, /* behind text: whatever is there already */
};

static inline int colour_red(Colour colour)
{
    return (int)(colour >> 16 & 0xff);
}

static inline int colour_green(Colour colour)
{
    return (int)(colour >> 8 & 0xff);
}

static inline int colour_blue(Colour colour)
{
    return (int)(colour & 0xff);
}

static inline bool colour_is_ink(Colour colour)
{
    return colour & AS_INK;
}

/* That share of the way to `other`, from 0 to 1, with the first one's tag. */
static inline Colour colour_tinted(Colour colour, Colour other, double share)
{
    /* Red and blue are far enough apart to be weighed in one multiplication. */
    const uint32_t weight = (uint32_t)(share * 256 + 0.5);
    const uint32_t red_blue = (colour & 0xff00ff) * (256 - weight) + (other & 0xff00ff) * weight;
    const uint32_t green = (colour & 0xff00) * (256 - weight) + (other & 0xff00) * weight;
    return (colour & ~(uint32_t)COLOUR_RGB_BITS) | (red_blue >> 8 & 0xff00ff) |
           (green >> 8 & 0xff00);
}

/* The same, with the tag of whichever it is nearer to. */
static inline Colour colour_mix(Colour from, Colour to, double share)
{
    return share < 0.5 ? colour_tinted(from, to, share) : colour_tinted(to, from, 1 - share);
}

/* As if that share of `light` fell on it: it only ever gets brighter. */
Colour colour_lit(Colour colour, Colour light, double share);
/* The largest difference in any channel. */
int colour_difference(Colour a, Colour b);
/* From 0 to 1, as WCAG defines it. */
double colour_luminance(Colour colour);

#endif
