/* Where one canvas differs from another of the same size. */
#ifndef DRAW_CHANGES_H
#define DRAW_CHANGES_H

#include "draw/canvas.h"

typedef struct {
    int first, end; /* columns; equal if it is empty */
} Span;

/* The first run of changed cells in a row, from a column on. */
Span changes_next(const Canvas *old, const Canvas *new, int row, int from);
/* Whether all that has changed in a row is that a good stretch has moved a little to the left. */
bool changes_slide_left(const Canvas *old, const Canvas *new, int row);

#endif
