/* Text on a canvas. */
#include "base/bounds.h"
#include "base/text.h"
#include "draw/canvas.h"

Pen canvas_pen_on(const Canvas *canvas, Colour ground)
{
    const Depth depth = canvas->look.depth;
    const bool is_dark = depth == DEPTH_8
                             ? depth_reduce(ground, depth) == depth_reduce(AS_BLUE, depth)
                             : depth != DEPTH_MONO && colour_difference(ground, 0) < 0x80;
    return (Pen){is_dark ? COLOUR_TEXT : COLOUR_PUPIL, ground};
}

/* Screens are written once, in Unicode, and lose their ornaments here. */
static wchar_t plainer(wchar_t glyph)
{
    static const wchar_t FANCY[] = L"←→↑↓◂▸♥·×…─│╭╮╰╯≡★☆●○";
    static const char PLAIN[] = "<>^v<>o-x~-|++++#*.#.";
    const wchar_t *const found = glyph > L'~' ? wcschr(FANCY, glyph) : NULL;
    return found ? PLAIN[found - FANCY] : glyph;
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
    canvas_mark(canvas, column, row, (Mark){.glyph = showable(canvas, glyph), .pen = pen});
}

int canvas_text_within(Canvas *canvas, int column, int row, int width, const char *text, Pen pen)
{
    const int start = column;
    const int end = column + width;
    while (*text && width > 0) {
        const wchar_t glyph = showable(canvas, text_next(&text));
        const int after = column + text_glyph_width(glyph);
        if (after > end || (after == end && text_width(text) > 0)) {
            canvas_put(canvas, column, row, L'…', pen);
            return column + 1;
        }
        if (after == column && column > start && rect_holds(canvas->clip, column - 1, 2 * row))
            canvas->marks[row * canvas->columns + column - 1].accent = glyph;
        for (int part = 0; column < after; part++)
            canvas_mark(canvas, column++, row,
                        (Mark){.glyph = part == 0 ? glyph : MARK_WIDE_TAIL, .pen = pen});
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
