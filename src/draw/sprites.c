/* A sprite has three forms, painted with the same letters for colours. Ellipses suit a large one; a
 * small one needs each pixel placed; and in ASCII, line art beats both. */
#include "draw/sprites.h"

#include <string.h>

enum { SMALL_WIDTH = 8, SMALL_HEIGHT = 6, ART_ROWS = 3 };

typedef struct {
    char colour;
    uint8_t left, top, width, height; /* in hundredths of the rect */
} Oval;

typedef struct {
    const Oval *ovals; /* back to front, ending with {0} */
    const char *pixels[SMALL_HEIGHT];
    const char *art[ART_ROWS];
} Sprite;

#define BIRD_BODY                                                                                  \
    {'d', 0, 38, 30, 20}, {'d', 0, 54, 30, 18}, {'e', 12, 4, 74, 96}, {'b', 15, 4, 70, 88},        \
        {'l', 36, 8, 36, 26}, {'g', 40, 58, 40, 32}, {'w', 54, 14, 25, 36}, {'k', 66, 24, 10, 18}, \
        {'o', 72, 46, 28, 16},                                                                     \
    {                                                                                              \
        'O', 72, 59, 22, 12                                                                        \
    }

#define GLIDING_ART "  .---. ", "===)  o>", " '-__.' "
#define BERRY_ART " _\\\\//_ ", "(::::::)", " '-::-' "

static const Sprite BIRDS[WING_COUNT] = {
    [WING_UP] = {(const Oval[]){BIRD_BODY, {'e', 12, 0, 32, 60}, {'d', 16, 4, 24, 48}, {0}},
                 {".d.llb..", ".ddbwkb.", ".ddbwwoo", "dbbbbbO.", ".bbggg..", "..ddd..."},
                 {"\\\\ .--. ", " \\\\   o>", "='-__.' "}},
    [WING_LEVEL] = {(const Oval[]){BIRD_BODY, {'e', 6, 38, 46, 34}, {'d', 9, 40, 39, 26}, {0}},
                    {"..lllb..", ".bbbwkb.", "dbbbwwoo", "eeeebbO.", ".bbggg..", "..ddd..."},
                    {GLIDING_ART}},
    [WING_DOWN] = {(const Oval[]){BIRD_BODY, {'e', 14, 46, 32, 54}, {'d', 18, 48, 24, 44}, {0}},
                   {"..lllb..", ".bbbwkb.", "dbbbwwoo", "dbeebbO.", ".eeggg..", ".e.dd..."},
                   {"  .---. ", "=(//  o>", " //__.' "}},
};

static const Sprite FLAT_BIRD = {
    (const Oval[]){{'B', 0, 40, 34, 30},
                   {'B', 12, 2, 74, 96},
                   {'w', 56, 18, 20, 28},
                   {'k', 65, 24, 9, 16},
                   {'Y', 74, 46, 26, 22},
                   {0}},
    {"..BBBB..", "..BBBBB.", "BBBBB.B.", "BBBBBBYY", "..BBBBB.", "..BBBB.."},
    {GLIDING_ART}};

static const Sprite BERRY = {
    (const Oval[]){{'d', 3, 16, 94, 62},
                   {'d', 22, 40, 56, 60},
                   {'b', 5, 16, 82, 56},
                   {'b', 25, 40, 44, 52},
                   {'l', 15, 30, 18, 16},
                   {'g', 42, 46, 4, 4},
                   {'g', 68, 40, 4, 4},
                   {'g', 26, 58, 4, 4},
                   {'g', 58, 62, 4, 4},
                   {'g', 42, 76, 4, 4},
                   {'v', 18, 8, 34, 18},
                   {'v', 48, 8, 34, 18},
                   {'v', 44, 0, 12, 34},
                   {0}},
    {"..vvvv..", ".bbvvbb.", "blbbbbbd", "bbbbbgbd", ".bbgbbd.", "...bd..."},
    {BERRY_ART}};

static const Sprite FLAT_BERRY = {
    (const Oval[]){{'b', 3, 16, 94, 62}, {'b', 22, 40, 56, 60}, {'v', 24, 0, 52, 28}, {0}},
    {"...vv...", ".bbbbbb.", "bbbbbbbb", "bbbbbbbb", ".bbbbbb.", "..bbbb.."},
    {BERRY_ART}};

static const Sprite GOLDEN_BERRY_ART = {.art = {" _\\\\//_ ", "($$$$$$)", " '-$$-' "}};

static Colour colour_of(char letter, BrickColour hue, Depth depth)
{
    switch (letter) {
    case 'e': return depth == DEPTH_256 ? palette_shade(hue, SHADE_DEEP) : COLOUR_PUPIL;
    case 'd': return palette_shade(hue, SHADE_DARK);
    case 'l': return palette_shade(hue, SHADE_LIGHT);
    case 'g': return palette_shade(hue, SHADE_GLINT);
    case 'o': return palette_shade(BRICK_YELLOW, SHADE_BASE);
    case 'O': return palette_shade(BRICK_ORANGE, SHADE_BASE);
    case 'v': return palette_shade(BRICK_GREEN, SHADE_DARK);
    case 'B': return COLOUR_FLAT_GREEN;
    case 'Y': return COLOUR_FLAT_YELLOW;
    case 'w': return COLOUR_TEXT;
    case 'k': return COLOUR_PUPIL;
    default: return palette_shade(hue, SHADE_BASE);
    }
}

static void paint_ovals(Canvas *canvas, Rect rect, const Oval *ovals, BrickColour hue)
{
    const double x_unit = rect.width / 100.0;
    const double y_unit = rect.height / 100.0;
    for (const Oval *oval = ovals; oval->colour; oval++)
        canvas_ellipse(canvas, rect.x + oval->left * x_unit, rect.y + oval->top * y_unit,
                       oval->width * x_unit, oval->height * y_unit,
                       colour_of(oval->colour, hue, canvas->look.depth));
}

static void paint_pixels(Canvas *canvas, Rect rect, const char *const *pixels, BrickColour hue)
{
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            const char letter = pixels[(2 * y + 1) * SMALL_HEIGHT / (2 * rect.height)]
                                      [(2 * x + 1) * SMALL_WIDTH / (2 * rect.width)];
            if (letter != '.')
                canvas_dot(canvas, rect.x + x, rect.y + y,
                           colour_of(letter, hue, canvas->look.depth));
        }
}

static void paint_art(Canvas *canvas, Rect rect, const char *const *art, BrickColour hue)
{
    const int left = rect.x + (rect.width - SMALL_WIDTH) / 2;
    const int top = (rect.y + (rect.height - SMALL_HEIGHT) / 2 + 1) / 2;
    for (int row = 0; row < ART_ROWS; row++) {
        const char *const line = art[row];
        const int last = SMALL_WIDTH - 1 - (line[SMALL_WIDTH - 1] == ' ');
        for (int x = (int)strspn(line, " "); x <= last; x++)
            canvas_put(canvas, left + x, top + row, line[x],
                       (Pen){palette_shade(hue, SHADE_LIGHT), COLOUR_CLEAR});
    }
}

static bool suits_art(const Canvas *canvas, Rect rect)
{
    return !canvas->look.blocks && rect.width >= SMALL_WIDTH - 1 && rect.width <= SMALL_WIDTH + 4;
}

static void paint_sprite(Canvas *canvas, Rect rect, const Sprite *sprite, BrickColour hue)
{
    if (suits_art(canvas, rect))
        paint_art(canvas, rect, sprite->art, hue);
    else if (rect.width <= SMALL_WIDTH + 1)
        paint_pixels(canvas, rect, sprite->pixels, hue);
    else
        paint_ovals(canvas, rect, sprite->ovals, hue);
}

void sprites_bird(Canvas *canvas, Rect rect, Wing wing, BrickColour hue)
{
    paint_sprite(canvas, rect, &BIRDS[wing], hue);
}

void sprites_flat_bird(Canvas *canvas, Rect rect)
{
    paint_sprite(canvas, rect, &FLAT_BIRD, BRICK_GREEN);
}

void sprites_flat_berry(Canvas *canvas, Rect rect)
{
    paint_sprite(canvas, rect, &FLAT_BERRY, BRICK_RED);
}

void sprites_berry(Canvas *canvas, Rect rect, bool golden)
{
    const BrickColour hue = golden ? BRICK_YELLOW : BRICK_RED;
    if (golden && suits_art(canvas, rect)) {
        paint_art(canvas, rect, GOLDEN_BERRY_ART.art, hue);
        return;
    }
    paint_sprite(canvas, rect, &BERRY, hue);
    if (golden && !canvas_is_rich(canvas))
        canvas_text_centred(canvas, rect, (rect.y + rect.height / 2) / 2, "$$",
                            (Pen){COLOUR_PUPIL, palette_shade(hue, SHADE_BASE)});
}
