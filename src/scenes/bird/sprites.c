#include "scenes/bird/sprites.h"

#include <string.h>

#include "draw/shapes.h"
#include "scenes/bird/sprite_shapes.h"

static const double SMALL_EYE_MAX = 3.4; /* in pixels */
static const double COARSE_TILT_STEP =
    0.25; /* in whole pixels, where a finer turn would only shimmer */
enum { COLOUR_BREAST = 0xfff4c8, COLOUR_GOLDEN_LIGHT = 0xffc840 };

/* Where and how a sprite's parts are laid. */
typedef struct {
    Box box;
    Hue hue;
    double tilt;
    double fold; /* 0 as drawn, 1 flat on the middle line, 2 upside down */
} Placing;

static Colour colour_of(const Canvas *canvas, char letter, Hue hue)
{
    const bool has_shades = canvas->look.depth >= DEPTH_256;
    switch (letter) {
    case 'e': return has_shades ? hue_shade(hue, SHADE_DEEP) : COLOUR_PUPIL;
    case 'E': return hue_shade(hue, SHADE_DEEP);
    case 'd': return hue_shade(hue, SHADE_DARK);
    case 'l': return hue_shade(hue, SHADE_LIGHT);
    case 'c': return colour_tinted(hue_shade(hue, SHADE_GLINT), COLOUR_BREAST, 0.7);
    case 's':
        return canvas->look.depth == DEPTH_MONO ? COLOUR_PUPIL : hue_shade(HUE_WHITE, SHADE_GLINT);
    case 'o': return hue_shade(HUE_YELLOW, SHADE_BASE);
    case 'O': return hue_shade(HUE_ORANGE, SHADE_BASE);
    case 'v': return hue_shade(HUE_GREEN, SHADE_DARK);
    case 'V': return hue_shade(HUE_GREEN, SHADE_BASE);
    case 'B': return COLOUR_FLAT_GREEN;
    case 'Y': return COLOUR_FLAT_YELLOW;
    case 'w': return hue_shade(HUE_WHITE, SHADE_GLINT);
    case 'k': return COLOUR_PUPIL;
    default: return hue_shade(hue, SHADE_BASE);
    }
}

static Vec size_of(Box box)
{
    return (Vec){box.right - box.left, box.bottom - box.top};
}

static Vec place(const Placing *placing, Vec point)
{
    const Vec size = size_of(placing->box);
    const Vec out = {(point.x - 50) * size.x / 100,
                     (point.y - 50) * (1 - placing->fold) * size.y / 100};
    const Vec forwards = {cos(placing->tilt), sin(placing->tilt)};
    return vec_moved(vec_moved(box_centre(placing->box), forwards, out.x),
                     (Vec){-forwards.y, forwards.x}, out.y);
}

/* Shaded by coverage, a small eye would be a grey smudge, so it keeps to whole pixels. */
static void paint_eye(Canvas *canvas, Vec centre, double size, Colour white)
{
    if (size <= SMALL_EYE_MAX) {
        const Rect eye = {(int)lround(centre.x) - 1, (int)lround(centre.y) - 1, 2, 2};
        canvas_fill(canvas, eye, white);
        canvas_fill(canvas, (Rect){eye.x + 1, eye.y + (size < 2.6), 1, 2 - (size < 2.6)},
                    COLOUR_PUPIL);
        return;
    }
    const Vec pupil = {centre.x + 0.15 * size, centre.y};
    shape_oval(canvas, box_around(centre, size, size), white, 1);
    shape_oval(canvas, box_around(pupil, 0.52 * size, 0.62 * size), COLOUR_PUPIL, 1);
    if (size > 2 * SMALL_EYE_MAX)
        shape_oval(canvas, box_at(pupil.x, pupil.y - 0.22 * size, 0.18 * size, 0.18 * size), white,
                   1);
}

static void paint_parts(Canvas *canvas, const Part *parts, const Placing *placing)
{
    const Vec unit = vec_scaled(size_of(placing->box), 0.01);
    for (const Part *part = parts; part->kind != PART_END; part++) {
        const Colour colour = colour_of(canvas, part->colour, placing->hue);
        const Vec *const points = part->points;
        const Vec first = place(placing, points[0]);
        if (part->kind == PART_OVAL)
            shape_oval(canvas, box_around(first, points[1].x * unit.x, points[1].y * unit.y),
                       colour, 1);
        else if (part->kind == PART_EYE)
            paint_eye(canvas, first, points[1].y * unit.y, colour);
        else if (part->kind == PART_FEATHER)
            shape_capsule(canvas, first, place(placing, points[1]), points[2].x * unit.y, colour,
                          fmin(2 * points[2].x * unit.y, 1));
        else
            shape_triangle(canvas, first, place(placing, points[1]), place(placing, points[2]),
                           colour);
    }
}

static void paint_pixels(Canvas *canvas, Rect rect, const char *const *pixels, Hue hue)
{
    const int width = (int)strlen(pixels[0]);
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            const char letter = pixels[(2 * y + 1) * SMALL_HEIGHT / (2 * rect.height)]
                                      [(2 * x + 1) * width / (2 * rect.width)];
            if (letter != '.')
                canvas_dot(canvas, rect.x + x, rect.y + y, colour_of(canvas, letter, hue));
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
                       (Pen){hue_shade(hue, SHADE_LIGHT), COLOUR_CLEAR});
    }
}

static Rect nearest_rect(Box box)
{
    const Vec size = size_of(box);
    return (Rect){(int)lround(box.left), (int)lround(box.top), (int)lround(size.x),
                  (int)lround(size.y)};
}

typedef enum { FORM_PARTS, FORM_PIXELS, FORM_ART } Form;

/* Returns the form that suited the canvas and the size. */
static Form paint_sprite(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    const Rect rect = nearest_rect(placing->box);
    if (!canvas->look.blocks && rect.width >= SMALL_WIDTH - 2 && rect.width <= SMALL_WIDTH + 4) {
        paint_art(canvas, rect, sprite->art, placing->hue);
        return FORM_ART;
    }
    if (!canvas_is_smooth(canvas) && rect.height <= SMALL_HEIGHT + 2) {
        paint_pixels(canvas, rect, sprite->pixels, placing->hue);
        return FORM_PIXELS;
    }
    paint_parts(canvas, sprite->parts, placing);
    return FORM_PARTS;
}

void sprites_bird(Canvas *canvas, Box box, Hue hue, Pose pose)
{
    pose.wing = clamp(pose.wing, -1, 1);
    if (!canvas_is_smooth(canvas))
        pose = (Pose){.wing = round(pose.wing),
                      .tilt = COARSE_TILT_STEP * round(pose.tilt / COARSE_TILT_STEP)};
    Placing placing = {.box = box, .hue = hue, .tilt = pose.tilt};
    if (paint_sprite(canvas, &SPRITE_BIRDS[WING_LEVEL + lround(pose.wing)], &placing) != FORM_PARTS)
        return;
    placing.fold = 1 + pose.wing;
    paint_parts(canvas, SPRITE_WING, &placing);
}

void sprites_berry(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_BERRY, &(Placing){.box = box, .hue = HUE_RED});
}

void sprites_golden_berry(Canvas *canvas, Box box)
{
    shape_glow(canvas, box_grown(box, 0.4 * size_of(box).y), COLOUR_GOLDEN_LIGHT, 0.9);
    const Form form =
        paint_sprite(canvas, &SPRITE_GOLDEN_BERRY, &(Placing){.box = box, .hue = HUE_YELLOW});
    if (form != FORM_ART && !canvas_is_rich(canvas))
        canvas_text_centred(canvas, nearest_rect(box), (int)box_centre(box).y / 2, "$$",
                            (Pen){COLOUR_PUPIL, hue_shade(HUE_YELLOW, SHADE_BASE)});
}

void sprites_wasp(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_WASP, &(Placing){.box = box, .hue = HUE_ORANGE});
}

void sprites_shield(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_SHIELD, &(Placing){.box = box, .hue = HUE_CYAN});
}

void sprites_magnet(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_MAGNET, &(Placing){.box = box, .hue = HUE_MAGENTA});
}

void sprites_flat_bird(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_FLAT_BIRD, &(Placing){.box = box, .hue = HUE_GREEN});
}

void sprites_flat_berry(Canvas *canvas, Box box)
{
    paint_sprite(canvas, &SPRITE_FLAT_BERRY, &(Placing){.box = box, .hue = HUE_RED});
}
