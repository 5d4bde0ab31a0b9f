#include "draw/hues.h"

/* Each lies near a colour of the 256 that is plainly of the same hue and shade. */
static const struct {
    Colour shades[SHADE_COUNT];
    uint32_t tag;
} HUES[HUE_COUNT] = {
    [HUE_RED] = {{0x7a1020, 0xc82838, 0xff4d5a, 0xff8a8c, 0xffd0d0}, AS_RED},
    [HUE_ORANGE] = {{0x864a0c, 0xd46a14, 0xff9426, 0xffb866, 0xffe0b4}, AS_YELLOW},
    [HUE_YELLOW] = {{0x86700c, 0xd4a814, 0xffd92e, 0xfff07a, 0xfffbd4}, AS_YELLOW},
    [HUE_GREEN] = {{0x0c5c24, 0x1ea448, 0x4fdc62, 0x92f59a, 0xd4ffd8}, AS_GREEN},
    [HUE_CYAN] = {{0x0a5a70, 0x1498b8, 0x2ed6f0, 0x88f0ff, 0xd8fcff}, AS_CYAN},
    [HUE_BLUE] = {{0x1c2a94, 0x3c58d8, 0x5c88ff, 0x90b2ff, 0xd4e0ff}, AS_BLUE},
    [HUE_MAGENTA] = {{0x5e1480, 0xa83cd4, 0xda68ff, 0xeca4ff, 0xfadcff}, AS_MAGENTA},
    [HUE_WHITE] = {{0x66686c, 0xb0b2b8, 0xe0e2e6, 0xf0f1f4, 0xfafafa}, AS_WHITE},
    [HUE_SLATE] = {{0x3a425c, 0x60688c, 0x8c98c0, 0xb2bcdc, 0xd8def6}, AS_CYAN},
    [HUE_CHARCOAL] = {{0x343436, 0x5a5a5c, 0x888888, 0xa4a4a6, 0xc8c8ca}, AS_WHITE},
    [HUE_TAN] = {{0x5e4020, 0xa47a50, 0xd4a878, 0xe8c8a0, 0xfaead4}, AS_YELLOW},
};

Colour hue_shade(Hue hue, Shade shade)
{
    return HUES[hue].shades[shade] | HUES[hue].tag | AS_INK;
}
