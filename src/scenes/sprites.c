#include "scenes/sprites.h"

#include <string.h>

#include "draw/shapes.h"

static Colour colour_of(char letter, Hue hue, Depth depth)
{
    switch (letter) {
    case 'e': return depth >= DEPTH_256 ? palette_shade(hue, SHADE_DEEP) : COLOUR_PUPIL;
    case 'd': return palette_shade(hue, SHADE_DARK);
    case 'l': return palette_shade(hue, SHADE_LIGHT);
    case 'g': return palette_shade(hue, SHADE_GLINT);
    case 'o': return palette_shade(HUE_YELLOW, SHADE_BASE);
    case 'O': return palette_shade(HUE_ORANGE, SHADE_BASE);
    case 'v': return palette_shade(HUE_GREEN, SHADE_DARK);
    case 'B': return COLOUR_FLAT_GREEN;
    case 'Y': return COLOUR_FLAT_YELLOW;
    case 'w': return COLOUR_TEXT;
    case 'k': return COLOUR_PUPIL;
    default: return palette_shade(hue, SHADE_BASE);
    }
}

static void paint_ovals(Canvas *canvas, Rect rect, const Oval *ovals, Hue hue)
{
    const double x_unit = rect.width / 100.0;
    const double y_unit = rect.height / 100.0;
    for (const Oval *oval = ovals; oval->colour; oval++)
        shape_oval(canvas,
                   box_at(rect.x + oval->left * x_unit, rect.y + oval->top * y_unit,
                          oval->width * x_unit, oval->height * y_unit),
                   colour_of(oval->colour, hue, canvas->look.depth), 1);
}

static void paint_pixels(Canvas *canvas, Rect rect, const char *const *pixels, Hue hue)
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

static void paint_art(Canvas *canvas, Rect rect, const char *const *art, Hue hue)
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

static void paint_sprite(Canvas *canvas, Rect rect, const Sprite *sprite, Hue hue)
{
    if (suits_art(canvas, rect))
        paint_art(canvas, rect, sprite->art, hue);
    else if (rect.width <= SMALL_WIDTH + 1)
        paint_pixels(canvas, rect, sprite->pixels, hue);
    else
        for (int layer = 0; layer < OVAL_LAYERS && sprite->ovals[layer]; layer++)
            paint_ovals(canvas, rect, sprite->ovals[layer], hue);
}

void sprites_bird(Canvas *canvas, Rect rect, Wing wing, Hue hue)
{
    paint_sprite(canvas, rect, &SPRITE_BIRDS[wing], hue);
}

void sprites_flat_bird(Canvas *canvas, Rect rect)
{
    paint_sprite(canvas, rect, &SPRITE_FLAT_BIRD, HUE_GREEN);
}

void sprites_flat_berry(Canvas *canvas, Rect rect)
{
    paint_sprite(canvas, rect, &SPRITE_FLAT_BERRY, HUE_RED);
}

void sprites_berry(Canvas *canvas, Rect rect, bool golden)
{
    const Hue hue = golden ? HUE_YELLOW : HUE_RED;
    if (golden && suits_art(canvas, rect)) {
        paint_art(canvas, rect, SPRITE_GOLDEN_BERRY_ART, hue);
        return;
    }
    paint_sprite(canvas, rect, &SPRITE_BERRY, hue);
    if (golden && !canvas_is_rich(canvas))
        canvas_text_centred(canvas, rect, (rect.y + rect.height / 2) / 2, "$$",
                            (Pen){COLOUR_PUPIL, palette_shade(hue, SHADE_BASE)});
}
