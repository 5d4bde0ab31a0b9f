/* Takes cells, and gives the bytes that put them on the terminal. This is the part that speaks to
 * curses, whose output is caught so that each frame can be trimmed and sent in one write. */
#ifndef TERM_SURFACE_H
#define TERM_SURFACE_H

#include "base/error.h"
#include "draw/cell.h"
#include "term/placement.h"
#include "term/terminal_type.h"

enum { SURFACE_COLUMNS_MAX = 1100, SURFACE_ROWS_MAX = 600 };

typedef struct Surface Surface;

/* Sends nothing to the terminal. Returns NULL if TERM names one that no game could use. The surface
 * goes on reading `type`. */
Surface *surface_open(TerminalType *type, Error *error);
void surface_close(Surface *surface);

/* Begins a whole frame, in which every cell must be put. Cells in the colours of `blank` are the
 * cheapest. `prelude` is sent first, and may write anywhere. */
void surface_restart(Surface *surface, Size size, Depth depth, Cell blank, const char *prelude);
/* Whether the terminal has turned out to need a restart. */
bool surface_is_stale(const Surface *surface);

/* Cells stay until they are put again. Put a row's cells together, and both halves of a glyph. */
void surface_put(Surface *surface, int column, int row, Cell cell);
/* Has a narrow cell sent again, even if it has not changed. */
void surface_resend(Surface *surface, int column, int row);
/* Ends the frame. Its bytes have `room` after them, and last until the next frame begins. */
char *surface_finish(Surface *surface, size_t room, size_t *length);

/* The next byte of input, or -1 if none is waiting. */
int surface_read_byte(Surface *surface);

#endif
