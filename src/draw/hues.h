/* The colours that screens and scenes share, by role. */
#ifndef DRAW_HUES_H
#define DRAW_HUES_H

#include "draw/colour.h"

typedef enum {
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_MAGENTA,
    HUE_WHITE,
    HUE_SLATE,
    HUE_CHARCOAL,
    HUE_TAN,
    HUE_COUNT
} Hue;

typedef enum { SHADE_DEEP, SHADE_DARK, SHADE_BASE, SHADE_LIGHT, SHADE_GLINT, SHADE_COUNT } Shade;
enum {
    COLOUR_NIGHT = 0x121212,
    COLOUR_SURROUND = 0x000000,
    COLOUR_SHADOW = 0x000000,
    COLOUR_PUPIL = 0x000000, /* a hole in monochrome; also text on a bright ground */
    COLOUR_PANEL = 0x1c1c26,
    COLOUR_GLASS = 0x0b0c1e, /* a panel that the backdrop shows through */
    COLOUR_EDGE = 0x5f5faf | AS_BLUE | AS_INK,
    COLOUR_FAINT_TEXT = 0x949494 | AS_CYAN | AS_INK,
    COLOUR_TEXT = 0xe4e4e4 | AS_WHITE | AS_INK,
    COLOUR_ACCENT = 0xffd700 | AS_YELLOW | AS_INK,
    COLOUR_WARNING = 0xff5f5f | AS_RED | AS_INK,
    COLOUR_BALL = 0xffffff | AS_WHITE | AS_INK,

    COLOUR_FLAT = COLOUR_BALL | AS_FLAT,
    COLOUR_FLAT_RED = COLOUR_WARNING | AS_FLAT,
    COLOUR_FLAT_GREEN = 0x008700 | AS_GREEN | AS_INK | AS_FLAT,
    COLOUR_FLAT_BLUE = 0x0087ff | AS_BLUE | AS_INK | AS_FLAT,
    COLOUR_FLAT_YELLOW = 0xff8700 | AS_YELLOW | AS_INK | AS_FLAT,
};

/* Every base shade has a luminance of at least 0.23. */
Colour hue_shade(Hue hue, Shade shade);

#endif
