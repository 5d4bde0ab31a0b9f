/* A picture in memory. Each cell is two pixels, one above the other, and may hold a mark instead:
 * a glyph that takes the whole cell. Whatever is drawn later covers what was drawn before. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <wchar.h>

#include "draw/depth.h"
#include "draw/hues.h"
#include "draw/rect.h"

/* What the terminal can show. */
typedef struct {
    Depth depth;
    bool blocks;        /* half blocks and other Unicode, rather than ASCII */
    bool local_letters; /* without those, also the letters of the terminal's own encoding */
    bool saves_bytes;   /* the link is so slow that shading and large letters would hold up play */
} Look;

static inline bool look_equals(Look a, Look b)
{
    return a.depth == b.depth && a.blocks == b.blocks && a.local_letters == b.local_letters &&
           a.saves_bytes == b.saves_bytes;
}

typedef struct {
    Colour text, ground;
} Pen;

enum { MARK_NONE, MARK_WIDE_TAIL /* the right half of a double-width glyph */ };

typedef struct {
    wchar_t glyph;
    wchar_t accent; /* a combining character, or 0 */
    Pen pen;
} Mark;

/* All that a backdrop may depend on, beside the canvas's size and look. */
typedef struct {
    Rect room, field;
    uint32_t variant;
} BackdropPlan;

typedef struct Canvas Canvas;
/* It paints every pixel, and no mark. */
typedef void BackdropPainter(Canvas *canvas, const BackdropPlan *plan);

struct Canvas {
    int columns, rows;
    Look look;
    Rect clip;
    Colour paper; /* what most of the picture has behind it */
    Colour *pixels;
    Mark *marks;

    /* These make a frame cost what changed. For each row of cells: */
    Span *drawn;   /* over the backdrop */
    Span *touched; /* since whoever shows the canvas last looked */
    Colour *backdrop;
    BackdropPainter *backdrop_painter;
    BackdropPlan backdrop_plan;
    uint64_t layer_key;
};

Canvas canvas_new(int columns, int rows, Look look);
void canvas_free(Canvas *canvas);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->columns, 2 * canvas->rows};
}

/* Whether pixel art with shading will show as drawn. */
static inline bool canvas_is_rich(const Canvas *canvas)
{
    return canvas->look.blocks && canvas->look.depth >= DEPTH_256;
}

/* Whether edges are shaded by coverage, so that things move by less than a pixel, and light shows.
 */
static inline bool canvas_is_smooth(const Canvas *canvas)
{
    return canvas->look.blocks && canvas->look.depth == DEPTH_RGB;
}

/* Every frame begins with one of these two, which also lift the clip. The painter is called only if
 * it or the plan is new; otherwise what the last frame drew is wiped off. */
void canvas_begin(Canvas *canvas, BackdropPainter *painter, BackdropPlan plan);
void canvas_clear(Canvas *canvas, Colour colour);
/* The same, for a frame with a layer of things that seldom change. The key is a hash of all that
 * decides how they look. Draw those of them that are spoilt, and then end the layer. */
void canvas_begin_layer(Canvas *canvas, BackdropPainter *painter, BackdropPlan plan, uint64_t key);
bool canvas_is_spoilt(const Canvas *canvas, Rect rect);
void canvas_end_layer(Canvas *canvas);
/* Keeps drawing inside `rect` until the next call. */
void canvas_clip(Canvas *canvas, Rect rect);
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_dot(Canvas *canvas, int x, int y, Colour colour);
/* Lays a colour over a pixel, with an opacity from 0 to 1. Unless the canvas is smooth, that is all
 * or nothing. A faint colour tints a mark and leaves it. */
void canvas_blend(Canvas *canvas, int x, int y, Colour colour, double opacity);
/* Lights a pixel, or the mark over it. */
void canvas_light(Canvas *canvas, int x, int y, Colour light, double share);
/* Takes whatever is in the rect that share of the way to a colour, in any look that has shades. */
void canvas_tint(Canvas *canvas, Rect rect, Colour colour, double share);

static inline Colour canvas_pixel(const Canvas *canvas, int x, int y)
{
    return canvas->pixels[y * canvas->columns + x];
}

/* For painting many pixels fast: the part of a row that the clip leaves, with no marks over it. Its
 * first pixel is at *x, and it has *width of them. */
Colour *canvas_run(Canvas *canvas, int *x, int y, int *width);

/* Sets a mark as it is. It must be safe to show, which the functions below see to. */
void canvas_mark(Canvas *canvas, int column, int row, Mark mark);

/* Dark or light text, whichever reads better on that ground. */
Pen canvas_pen_on(const Canvas *canvas, Colour ground);

/* These go by cells. Any text is safe: what the terminal cannot show is replaced. */
void canvas_put(Canvas *canvas, int column, int row, wchar_t glyph, Pen pen);
/* Returns the column after the text. */
int canvas_text(Canvas *canvas, int column, int row, const char *text, Pen pen);
/* Ends in an ellipsis if it is wider than `width`. */
int canvas_text_within(Canvas *canvas, int column, int row, int width, const char *text, Pen pen);
void canvas_text_centred(Canvas *canvas, Rect across, int row, const char *text, Pen pen);

#endif
