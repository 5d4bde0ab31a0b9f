/* Turns two pixels, or the mark over them, into what one terminal cell shows. */
#ifndef DRAW_CELL_H
#define DRAW_CELL_H

#include "draw/canvas.h"

typedef struct {
    wchar_t glyph;         /* MARK_WIDE_TAIL where the cell to the left covers this one */
    wchar_t accent;        /* a combining character, or 0 */
    uint32_t text, ground; /* from depth_reduce() */
} Cell;

Cell cell_at(const Canvas *canvas, int column, int row);

#endif
