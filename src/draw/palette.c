#include "draw/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* The first 16 of the 256 belong to the player's theme, so none of them is used. */
static const struct {
    uint8_t of_256, of_8;
} ROLES[COLOUR_COUNT] = {
    [COLOUR_NIGHT] = {233, BLACK},
    [COLOUR_SURROUND] = {16, BLACK},
    [COLOUR_SHADOW] = {16, BLACK},
    [COLOUR_STAR] = {60, BLACK},
    [COLOUR_DAY_SKY] = {33, BLACK},
    {39, BLACK},
    {75, BLACK},
    {117, BLACK},
    {153, BLACK},
    [COLOUR_DUSK_SKY] = {17, BLACK},
    {54, BLACK},
    {96, BLACK},
    {132, BLACK},
    {174, BLACK},
    [COLOUR_SUN] = {222, BLACK},
    [COLOUR_DAY_CLOUD] = {195, BLACK},
    [COLOUR_DAY_PEAKS] = {110, BLACK},
    [COLOUR_DAY_HILLS] = {30, BLUE},
    [COLOUR_DUSK_CLOUD] = {97, BLACK},
    [COLOUR_DUSK_PEAKS] = {60, BLACK},
    [COLOUR_DUSK_HILLS] = {17, BLUE},
    [COLOUR_PANEL] = {235, BLACK},
    [COLOUR_TRAIL] = {60, BLUE},
    [COLOUR_EDGE] = {61, BLUE},
    [COLOUR_FAINT_TEXT] = {246, CYAN},
    [COLOUR_TEXT] = {254, WHITE},
    [COLOUR_ACCENT] = {220, YELLOW},
    [COLOUR_WARNING] = {203, RED},
    [COLOUR_STEEL_DARK] = {241, WHITE},
    [COLOUR_STEEL] = {248, WHITE},
    [COLOUR_PUPIL] = {16, BLACK},
    [COLOUR_BALL] = {231, WHITE},
    [COLOUR_FLAT] = {231, WHITE},
    [COLOUR_FLAT_RED] = {203, RED},
    [COLOUR_FLAT_GREEN] = {28, GREEN},
    [COLOUR_FLAT_BLUE] = {33, BLUE},
    [COLOUR_FLAT_YELLOW] = {208, YELLOW},
};

static const struct {
    uint8_t of_256[SHADE_COUNT], of_8;
} HUES[HUE_COUNT] = {
    [HUE_RED] = {{88, 124, 196, 203, 217}, RED},
    [HUE_ORANGE] = {{94, 166, 208, 215, 223}, YELLOW},
    [HUE_YELLOW] = {{100, 178, 220, 227, 230}, YELLOW},
    [HUE_GREEN] = {{22, 28, 40, 83, 157}, GREEN},
    [HUE_CYAN] = {{23, 31, 44, 87, 159}, CYAN},
    [HUE_BLUE] = {{19, 26, 33, 75, 153}, BLUE},
    [HUE_MAGENTA] = {{53, 127, 170, 213, 225}, MAGENTA},
    [HUE_WHITE] = {{240, 246, 251, 254, 255}, WHITE},
    [HUE_SLATE] = {{238, 60, 103, 146, 189}, CYAN},
    [HUE_CHARCOAL] = {{235, 237, 240, 243, 249}, WHITE},
    [HUE_TAN] = {{58, 94, 137, 180, 223}, YELLOW},
};

uint8_t palette_number(Colour colour, Depth depth)
{
    if (depth == DEPTH_MONO)
        return palette_is_ink(colour);
    if (colour < COLOUR_HUES || colour >= COLOUR_FAINT_TEXT)
        return depth == DEPTH_256 ? ROLES[colour].of_256 : ROLES[colour].of_8;
    const int hue = (colour - COLOUR_HUES) / SHADE_COUNT;
    const int shade = (colour - COLOUR_HUES) % SHADE_COUNT;
    return depth == DEPTH_256 ? HUES[hue].of_256[shade] : HUES[hue].of_8;
}

bool palette_is_dark(Colour colour, Depth depth)
{
    if (depth == DEPTH_8)
        return palette_number(colour, depth) == BLUE;
    return depth == DEPTH_256 && (colour == palette_shade(HUE_BLUE, SHADE_BASE) ||
                                  colour == palette_shade(HUE_CHARCOAL, SHADE_BASE));
}
