/* A picture in memory. Each cell is two pixels, one above the other, and may hold a mark instead:
 * a glyph that takes the whole cell. Whatever is drawn later covers what was drawn before. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <wchar.h>

#include "draw/palette.h"

/* What the terminal can show. */
typedef struct {
    Depth depth;
    bool blocks;        /* half blocks and other Unicode, rather than ASCII */
    bool local_letters; /* without those, also the letters of the terminal's own encoding */
} Look;

/* In pixels unless it says otherwise. */
typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Colour text, ground;
} Pen;

enum { MARK_NONE, MARK_WIDE_TAIL /* the right half of a double-width glyph */ };

typedef struct {
    wchar_t glyph;
    Pen pen;
    uint16_t accent; /* a combining one, or 0; it also leaves no padding to upset memcmp */
} Mark;

typedef struct {
    int columns, rows;
    Look look;
    Rect clip;
    Colour paper; /* what most of the picture has behind it */
    Colour *pixels;
    Mark *marks;
    bool *row_is_marked; /* most rows are not, which saves clearing and comparing their marks */
} Canvas;

Canvas canvas_new(int columns, int rows, Look look);
void canvas_free(Canvas *canvas);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->columns, 2 * canvas->rows};
}

/* Whether pixel art with shading will show as drawn. */
static inline bool canvas_is_rich(const Canvas *canvas)
{
    return canvas->look.blocks && canvas->look.depth == DEPTH_256;
}

static inline Rect rect_grown(Rect rect, int x, int y)
{
    return (Rect){rect.x - x, rect.y - y, rect.width + 2 * x, rect.height + 2 * y};
}

static inline Rect rect_moved(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

static inline Rect rect_of_cells(int column, int row, int columns, int rows)
{
    return (Rect){column, 2 * row, columns, 2 * rows};
}

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Also lifts the clip. */
void canvas_clear(Canvas *canvas, Colour colour);
/* Keeps drawing inside `rect` until the next call. */
void canvas_clip(Canvas *canvas, Rect rect);
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_dot(Canvas *canvas, int x, int y, Colour colour);
/* The ellipse that touches the sides of a box with fractional corners. At least one pixel. */
void canvas_ellipse(Canvas *canvas, double left, double top, double width, double height,
                    Colour colour);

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
