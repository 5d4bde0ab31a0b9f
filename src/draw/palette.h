/* Colours by role. Each says what it becomes on a terminal with 256 colours, 8 or none. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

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
enum { SKY_BANDS = 5 };

/* From the back of the picture to the front. */
enum {
    COLOUR_CLEAR, /* behind text: whatever is there already */
    COLOUR_NIGHT,
    COLOUR_SURROUND,
    COLOUR_SHADOW,
    COLOUR_STAR,
    COLOUR_DAY_SKY,
    COLOUR_DUSK_SKY = COLOUR_DAY_SKY + SKY_BANDS,
    COLOUR_SUN = COLOUR_DUSK_SKY + SKY_BANDS,
    COLOUR_DAY_CLOUD,
    COLOUR_DAY_PEAKS,
    COLOUR_DAY_HILLS,
    COLOUR_DUSK_CLOUD,
    COLOUR_DUSK_PEAKS,
    COLOUR_DUSK_HILLS,
    COLOUR_PANEL,
    COLOUR_TRAIL,
    COLOUR_FOREGROUND, /* what follows is drawn in monochrome too */
    COLOUR_EDGE = COLOUR_FOREGROUND,
    COLOUR_HUES, /* SHADE_COUNT shades of each Hue: see palette_shade() */
    COLOUR_FAINT_TEXT = COLOUR_HUES + HUE_COUNT * SHADE_COUNT,
    COLOUR_TEXT,
    COLOUR_ACCENT,
    COLOUR_WARNING,
    COLOUR_STEEL_DARK,
    COLOUR_STEEL,
    COLOUR_PUPIL, /* a hole in monochrome; also text on a bright ground */
    COLOUR_BALL,
    /* For what moves while effects are off. These are drawn in the fewest bytes: see cell.c. */
    COLOUR_FLAT,
    COLOUR_FLAT_RED,
    COLOUR_FLAT_GREEN,
    COLOUR_FLAT_BLUE,
    COLOUR_FLAT_YELLOW,
    COLOUR_COUNT
};
typedef uint8_t Colour;

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256, DEPTH_RGB } Depth;

static inline Colour palette_shade(Hue hue, Shade shade)
{
    return (Colour)(COLOUR_HUES + hue * SHADE_COUNT + shade);
}

static inline bool palette_is_ink(Colour colour)
{
    return colour >= COLOUR_FOREGROUND && colour != COLOUR_PUPIL;
}

/* The terminal's number for a colour; in monochrome, 1 for ink and 0 for paper. */
uint8_t palette_number(Colour colour, Depth depth);
/* Whether black would be hard to read on a ground of that colour. */
bool palette_is_dark(Colour colour, Depth depth);

#endif
