#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/geometry.h"

Canvas canvas_new(int columns, int rows, Look look)
{
    const size_t cells = (size_t)columns * (size_t)rows;
    Canvas canvas = {.columns = columns,
                     .rows = rows,
                     .look = look,
                     .pixels = memory_zeroed(2 * cells, sizeof(Colour)),
                     .marks = memory_zeroed(cells, sizeof(Mark)),
                     .row_is_marked = memory_zeroed((size_t)rows, sizeof(bool))};
    canvas.clip = canvas_bounds(&canvas);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->marks);
    free(canvas->row_is_marked);
    *canvas = (Canvas){0};
}

static inline Rect intersection(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

void canvas_clip(Canvas *canvas, Rect rect)
{
    canvas->clip = intersection(rect, canvas_bounds(canvas));
}

void canvas_clear(Canvas *canvas, Colour colour)
{
    canvas->clip = canvas_bounds(canvas);
    canvas->paper = colour;
    memset(canvas->pixels, colour, 2 * (size_t)canvas->columns * (size_t)canvas->rows);
    for (int row = 0; row < canvas->rows; row++)
        if (canvas->row_is_marked[row]) {
            memset(&canvas->marks[row * canvas->columns], 0,
                   (size_t)canvas->columns * sizeof(Mark));
            canvas->row_is_marked[row] = false;
        }
}

/* Most runs are a brick wide. Two stores that overlap cover those without a call. */
static inline void fill_run(Colour *run, int width, Colour colour)
{
    if (width >= 4 && width <= 8) {
        memset(run, colour, 4);
        memset(run + width - 4, colour, 4);
    } else {
        memset(run, colour, (size_t)width);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    rect = intersection(rect, canvas->clip);
    if (rect.width <= 0)
        return;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        fill_run(&canvas->pixels[y * canvas->columns + rect.x], rect.width, colour);
        if (canvas->row_is_marked[y / 2])
            memset(&canvas->marks[y / 2 * canvas->columns + rect.x], 0,
                   (size_t)rect.width * sizeof(Mark));
    }
}

void canvas_dot(Canvas *canvas, int x, int y, Colour colour)
{
    canvas_fill(canvas, (Rect){x, y, 1, 1}, colour);
}

void canvas_ellipse(Canvas *canvas, double left, double top, double width, double height,
                    Colour colour)
{
    const double centre_x = left + width / 2;
    const double centre_y = top + height / 2;
    canvas_dot(canvas, (int)floor(centre_x), (int)floor(centre_y), colour);
    for (int y = (int)floor(top + 0.5); y + 0.5 < top + height; y++) {
        const double up = (y + 0.5 - centre_y) / (height / 2);
        const double reach = width / 2 * sqrt(clamp(1 - up * up, 0, 1));
        const int from = (int)floor(centre_x - reach + 0.5);
        canvas_fill(canvas, (Rect){from, y, (int)floor(centre_x + reach + 0.5) - from, 1}, colour);
    }
}

Pen canvas_pen_on(const Canvas *canvas, Colour ground)
{
    return (Pen){palette_is_dark(ground, canvas->look.depth) ? COLOUR_TEXT : COLOUR_PUPIL, ground};
}

/* Screens are written once, in Unicode, and lose their ornaments here. */
static wchar_t plainer(wchar_t glyph)
{
    static const wchar_t FANCY[] = L"←→↑↓◂▸♥·×…─│╭╮╰╯≡";
    static const char PLAIN[] = "<>^v<>o-x~-|++++#";
    const wchar_t *const found = glyph > L'~' ? wcschr(FANCY, glyph) : NULL;
    return found ? PLAIN[found - FANCY] : glyph;
}

static void set_mark(Canvas *canvas, int column, int row, wchar_t glyph, Pen pen)
{
    if (!rect_holds(canvas->clip, column, 2 * row))
        return;
    Mark *const mark = &canvas->marks[row * canvas->columns + column];
    if (pen.ground == COLOUR_CLEAR)
        pen.ground = mark->glyph != MARK_NONE ? mark->pen.ground
                                              : canvas->pixels[2 * row * canvas->columns + column];
    *mark = (Mark){glyph, pen, 0};
    canvas->row_is_marked[row] = true;
}

static int width_of(wchar_t glyph)
{
    return glyph <= L'~' ? 1 : wcwidth(glyph);
}

static wchar_t showable(const Canvas *canvas, wchar_t glyph)
{
    const Look look = canvas->look;
    if (look.blocks || (look.local_letters && text_is_local_letter(glyph)))
        return text_printable(glyph, false);
    return text_printable(plainer(glyph), true);
}

void canvas_put(Canvas *canvas, int column, int row, wchar_t glyph, Pen pen)
{
    set_mark(canvas, column, row, showable(canvas, glyph), pen);
}

int canvas_text_within(Canvas *canvas, int column, int row, int width, const char *text, Pen pen)
{
    const int start = column;
    const int end = column + width;
    while (*text && width > 0) {
        const wchar_t glyph = showable(canvas, text_next(&text));
        const int after = column + width_of(glyph);
        if (after > end || (after == end && text_width(text) > 0)) {
            canvas_put(canvas, column, row, L'…', pen);
            return column + 1;
        }
        if (after == column && column > start && rect_holds(canvas->clip, column - 1, 2 * row))
            canvas->marks[row * canvas->columns + column - 1].accent = (uint16_t)glyph;
        for (int part = 0; column < after; part++)
            set_mark(canvas, column++, row, part == 0 ? glyph : MARK_WIDE_TAIL, pen);
    }
    return column;
}

int canvas_text(Canvas *canvas, int column, int row, const char *text, Pen pen)
{
    return canvas_text_within(canvas, column, row, canvas->columns - column, text, pen);
}

void canvas_text_centred(Canvas *canvas, Rect across, int row, const char *text, Pen pen)
{
    const int margin = max_int((across.width - text_width(text)) / 2, 0);
    canvas_text_within(canvas, across.x + margin, row, across.width - margin, text, pen);
}
