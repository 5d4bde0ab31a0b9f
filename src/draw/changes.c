#include "draw/changes.h"

#include <string.h>

/* Anything narrower is cheaper to draw again than to shift. */
enum { SLIDE_COLUMNS_MIN = 4, SHIFT_MAX = 3, STRIDE = 16 };

static const Colour *pixels_of(const Canvas *canvas, int column, int y)
{
    return &canvas->pixels[y * canvas->columns + column];
}

static const Mark *marks_of(const Canvas *canvas, int column, int row)
{
    return &canvas->marks[row * canvas->columns + column];
}

/* Compares cells of `new` with those `shift` columns further right in `old`. */
static inline bool are_same(const Canvas *old, const Canvas *new, int row, int column, int count,
                            int shift)
{
    const size_t cells = (size_t)count;
    return memcmp(pixels_of(old, column + shift, 2 * row), pixels_of(new, column, 2 * row),
                  cells) == 0 &&
           memcmp(pixels_of(old, column + shift, 2 * row + 1), pixels_of(new, column, 2 * row + 1),
                  cells) == 0 &&
           (!(old->row_is_marked[row] || new->row_is_marked[row]) ||
            memcmp(marks_of(old, column + shift, row), marks_of(new, column, row),
                   cells * sizeof(Mark)) == 0);
}

/* A cell changes with the other half of a double-width glyph that it is, or was, part of. */
static bool is_tail(const Canvas *old, const Canvas *new, int column, int row)
{
    return column > 0 && column < new->columns &&
           (marks_of(old, column, row)->glyph == MARK_WIDE_TAIL ||
            marks_of(new, column, row)->glyph == MARK_WIDE_TAIL);
}

Span changes_next(const Canvas *old, const Canvas *new, int row, int from)
{
    const int columns = new->columns;
    if (are_same(old, new, row, from, columns - from, 0))
        return (Span){columns, columns};
    while (from + STRIDE <= columns && are_same(old, new, row, from, STRIDE, 0))
        from += STRIDE;
    while (are_same(old, new, row, from, 1, 0))
        from++;
    int end = from + 1;
    while (end < columns && (!are_same(old, new, row, end, 1, 0) || is_tail(old, new, end, row)))
        end++;
    return (Span){from - is_tail(old, new, from, row), end};
}

bool changes_slide_left(const Canvas *old, const Canvas *new, int row)
{
    const int first = changes_next(old, new, row, 0).first;
    const int far = first + SLIDE_COLUMNS_MIN;
    if (far >= new->columns || are_same(old, new, row, far, new->columns - far, 0))
        return false;
    for (int shift = 1; shift <= SHIFT_MAX; shift++)
        if (are_same(old, new, row, first, new->columns - shift - first, shift))
            return true;
    return false;
}
