/* Whole pixels: rectangles, and stretches of a row. */
#ifndef DRAW_RECT_H
#define DRAW_RECT_H

#include "core/geometry.h"

/* In pixels unless it says otherwise. */
typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    int first, end; /* columns; empty unless first < end */
} Span;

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

/* Its width or height is not positive if they share nothing. */
static inline Rect rect_intersection(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

static inline Box rect_box(Rect rect)
{
    return box_at(rect.x, rect.y, rect.width, rect.height);
}

static inline Span span_union(Span a, Span b)
{
    if (a.first >= a.end || b.first >= b.end)
        return a.first < a.end ? a : b;
    return (Span){min_int(a.first, b.first), max_int(a.end, b.end)};
}

#endif
