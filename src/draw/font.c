#include "draw/font.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "draw/typeface.h"

enum { OUTLINE_COLOUR = 0x07051a };
static const double OUTLINE_OPACITY = 0.8;

/* From the back to the front. */
typedef enum { LAYER_NONE, LAYER_OUTLINE, LAYER_SIDE, LAYER_FACE } Layer;

/* Text that has been set at a size and place. */
typedef struct {
    const char *text;
    Rect rect; /* of the letters' faces; its width is 0 if they do not fit */
    int size;  /* of a dot, in pixels */
} Lettering;

typedef struct {
    Hue top, bottom;
    bool has_mortar;
} Finish;

static int width_in_dots(const char *text)
{
    int width = -1;
    for (; *text; text++) {
        const Letter letter = typeface_letter(*text);
        if (letter.width == 0)
            return 0;
        width += letter.width + 1;
    }
    return width;
}

static Lettering set_text(const Canvas *canvas, Rect room, const char *text)
{
    Lettering lettering = {.text = text};
    const int dots = width_in_dots(text);
    if (dots <= 0 || room.width <= 0 || room.height <= 0)
        return lettering;
    /* ASCII has no half cells, so there a dot is whole rows high. */
    const int unit = canvas->look.blocks ? 1 : 2;
    lettering.size = min_int(room.width / dots, room.height / LETTER_HEIGHT) / unit * unit;
    const int width = dots * lettering.size;
    const int height = LETTER_HEIGHT * lettering.size;
    lettering.rect =
        (Rect){room.x + (room.width - width) / 2,
               (room.y + (room.height - height) / 2 + unit - 1) / unit * unit, width, height};
    return lettering;
}

/* A Layer for each pixel of a rect. */
typedef struct {
    Rect rect;
    uint8_t *layers;
    int depth; /* of the letters' sides */
} Stencil;

static uint8_t *layer_at(const Stencil *stencil, int x, int y)
{
    return &stencil->layers[(y - stencil->rect.y) * stencil->rect.width + x - stencil->rect.x];
}

/* Brings the rect forward to that layer, where it is not there already. */
static void raise_to(const Stencil *stencil, Rect rect, Layer layer)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        uint8_t *const row = layer_at(stencil, rect.x, y);
        for (int x = 0; x < rect.width; x++)
            row[x] = (uint8_t)max_int(row[x], (int)layer);
    }
}

static void cut_block(const Stencil *stencil, Rect face)
{
    const Rect body = {face.x, face.y, face.width, face.height + stencil->depth};
    raise_to(stencil, rect_grown(body, 1, 1), LAYER_OUTLINE);
    raise_to(stencil, (Rect){face.x, face.y + face.height, face.width, stencil->depth}, LAYER_SIDE);
    raise_to(stencil, face, LAYER_FACE);
}

static void cut_dot(const Stencil *stencil, Rect dot, unsigned corners)
{
    if (corners == CORNERS_ALL) {
        cut_block(stencil, dot);
        return;
    }
    for (int corner = 0; corners >> corner != 0; corner++)
        for (int length = 1; corners >> corner & 1 && length < dot.width; length++)
            cut_block(stencil, (Rect){.x = dot.x + (corner & 1 ? dot.width - length : 0),
                                      .y = dot.y + (corner & 2 ? length : dot.height - 1 - length),
                                      .width = length,
                                      .height = 1});
}

static void cut_letters(const Stencil *stencil, const Lettering *lettering)
{
    Rect dot = {lettering->rect.x, lettering->rect.y, lettering->size, lettering->size};
    for (const char *next = lettering->text; *next; next++) {
        const Letter letter = typeface_letter(*next);
        for (int column = 0; column < letter.width; column++, dot.x += dot.width)
            for (int row = 0; row < LETTER_HEIGHT; row++)
                cut_dot(stencil, rect_moved(dot, 0, row * dot.height),
                        typeface_corners(&letter, column, row));
        dot.x += dot.width;
    }
}

static Stencil cut_stencil(const Canvas *canvas, const Lettering *lettering)
{
    const int depth = canvas_is_rich(canvas) ? min_int(lettering->size / 2, 2) : 0;
    Stencil stencil = {.rect = rect_grown(lettering->rect, 1, 1), .depth = depth};
    stencil.rect.height += depth;
    stencil.layers = memory_zeroed((size_t)stencil.rect.width * (size_t)stencil.rect.height, 1);
    cut_letters(&stencil, lettering);
    return stencil;
}

/* `share` is how far down the letters it is. */
static Colour face_colour(const Canvas *canvas, Finish finish, double share)
{
    const Colour top = hue_shade(finish.top, SHADE_GLINT);
    const Colour middle = hue_shade(finish.top, SHADE_BASE);
    const Colour bottom = hue_shade(finish.bottom, SHADE_BASE);
    if (!canvas_is_smooth(canvas))
        return share < 0.2 ? hue_shade(finish.top, SHADE_LIGHT) : share < 0.6 ? middle : bottom;
    return share < 0.4 ? colour_mix(top, middle, share / 0.4)
                       : colour_mix(middle, bottom, fmin((share - 0.4) / 0.6, 1));
}

/* Courses are a dot high, and each brick is two dots long. */
static bool is_mortar(int size, int x, int y)
{
    return y % size == size - 1 || (x + y / size * size) % (2 * size) == 2 * size - 1;
}

static void paint_row(Canvas *canvas, const Lettering *lettering, Finish finish,
                      const uint8_t *layers, Rect row)
{
    const bool is_smooth = canvas_is_smooth(canvas);
    const int size = lettering->size;
    const int down = clamp_int(row.y - lettering->rect.y, 0, lettering->rect.height - 1);
    const Colour face = face_colour(canvas, finish, down / (lettering->rect.height - 1.0));
    const Colour side = hue_shade(finish.bottom, SHADE_DEEP);
    const Colour mortar =
        finish.has_mortar && is_smooth && size >= 3 ? colour_tinted(face, side, 0.3) : face;
    const Colour *const backdrop = &canvas->backdrop[row.y * canvas->columns + row.x];
    for (int i = 0; i < row.width; i++) {
        int width = 0;
        while (i + width < row.width && layers[i + width] != LAYER_NONE)
            width++;
        int x = row.x + i;
        Colour *pixel = width > 0 ? canvas_run(canvas, &x, row.y, &width) : NULL;
        for (; width > 0; width--, pixel++, i++) {
            if (layers[i] == LAYER_FACE)
                *pixel = mortar != face && is_mortar(size, row.x + i - lettering->rect.x, down)
                             ? mortar
                             : face;
            else if (layers[i] == LAYER_SIDE)
                *pixel = side;
            else
                *pixel = is_smooth ? colour_mix(backdrop[i], OUTLINE_COLOUR, OUTLINE_OPACITY)
                                   : COLOUR_SHADOW;
        }
    }
}

static void paint_lettering(Canvas *canvas, const Lettering *lettering, Finish finish)
{
    const Stencil stencil = cut_stencil(canvas, lettering);
    const Rect seen = rect_intersection(stencil.rect, canvas->clip);
    if (!canvas_is_rich(canvas)) /* with so few colours, anything between letters spoils them */
        canvas_fill(canvas, rect_grown(lettering->rect, 1, 2), COLOUR_SHADOW);
    for (int y = seen.y; y < seen.y + seen.height && seen.width > 0; y++)
        paint_row(canvas, lettering, finish, layer_at(&stencil, seen.x, y),
                  (Rect){seen.x, y, seen.width, 1});
    free(stencil.layers);
}

static void paint_as_text(Canvas *canvas, Rect room, const char *text, Hue hue)
{
    char *const padded = text_format("  %s  ", text);
    canvas_text_centred(canvas, room, (room.y + room.height / 2) / 2, padded,
                        (Pen){COLOUR_PUPIL, hue_shade(hue, SHADE_BASE)});
    free(padded);
}

bool font_fits(const Canvas *canvas, Rect room, const char *text)
{
    return set_text(canvas, room, text).rect.width > 0;
}

void font_banner(Canvas *canvas, Rect room, const char *text, Hue hue)
{
    const Lettering lettering = set_text(canvas, room, text);
    const Hue bottom = hue == HUE_YELLOW ? HUE_ORANGE : hue == HUE_CYAN ? HUE_BLUE : hue;
    if (lettering.rect.width > 0 && !canvas->look.saves_bytes)
        paint_lettering(canvas, &lettering,
                        (Finish){.top = hue, .bottom = canvas_is_rich(canvas) ? bottom : hue});
    else
        paint_as_text(canvas, room, text, hue);
}

void font_logo(Canvas *canvas, Rect room)
{
    const Lettering whole = set_text(canvas, room, "BRICKBIRD");
    if (whole.rect.width == 0) {
        paint_as_text(canvas, room, whole.text, HUE_YELLOW);
        return;
    }
    Lettering brick = whole;
    brick.text = "BRICK";
    brick.rect.width = width_in_dots(brick.text) * whole.size;
    Lettering bird = whole;
    bird.text = "BIRD";
    bird.rect.width = width_in_dots(bird.text) * whole.size;
    bird.rect.x += whole.rect.width - bird.rect.width;
    paint_lettering(canvas, &brick,
                    (Finish){.top = HUE_YELLOW, .bottom = HUE_RED, .has_mortar = true});
    paint_lettering(canvas, &bird, (Finish){.top = HUE_GREEN, .bottom = HUE_CYAN});
}
