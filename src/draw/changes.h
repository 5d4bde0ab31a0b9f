/* Finds the cells that must be sent to bring a screen up to a canvas.
 *
 * In 24-bit colour a glow or a shaded edge changes dozens of cells a little in every frame. So a
 * cell waits until its error, summed over the frames that it has lasted, is large enough to see: a
 * ball goes at once, and the rim of its halo every few frames. While much of the picture moves,
 * less is seen of any one cell, and all of them wait longer. */
#ifndef DRAW_CHANGES_H
#define DRAW_CHANGES_H

#include "draw/cell.h"

typedef struct {
    int columns, rows;
    Colour *pixels; /* the canvas as it was last looked at */
    Mark *marks;
    Cell *shown;
    uint16_t *errors; /* of each cell so far; 0 if it is right */
    Span *waiting;    /* in each row, where there are errors */
    int tolerance;    /* the error at which a cell is sent */
    int sent;         /* cells in this frame so far */
} Changes;

/* For a screen that shows this canvas exactly. */
Changes changes_new(Canvas *canvas);
void changes_free(Changes *changes);

/* Writes the columns and cells of a row that must be sent now, in order, and returns how many. The
 * caller then puts each in `shown`. With `is_exact`, none is left waiting. */
int changes_in_row(Changes *changes, Canvas *canvas, int row, bool is_exact, int *columns,
                   Cell *cells);

/* Call it after the last row. */
void changes_end_frame(Changes *changes);

/* Whether all that those change is that a good stretch of the row has moved a little to the left.
 */
bool changes_slide_left(const Changes *changes, int row, const int *columns, const Cell *cells,
                        int count);

#endif
