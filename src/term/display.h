/* Keeps the canvas that is on the screen, and hands the surface what differs in the next. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/error.h"
#include "draw/canvas.h"
#include "term/surface.h"

enum { DISPLAY_COLUMNS_MAX = 1000, DISPLAY_ROWS_MAX = 500, DISPLAY_CONTROL_BYTES = 160 };

typedef struct Display Display;

/* As surface_open(). */
Display *display_open(TerminalType *type, Error *error);
void display_close(Display *display);

/* A canvas to paint the next frame on. A new placement or look makes that frame a whole one. */
Canvas *display_canvas(Display *display, const Placement *placement, Look look);
/* Forgets what is on the screen, so that the next frame is a whole one. */
void display_forget(Display *display);
bool display_is_forgotten(const Display *display);
/* The bytes that bring the screen up to that canvas, with room after them for DISPLAY_CONTROL_BYTES
 * more. They last until the next call. Unless `is_exact`, faint changes may wait for a later frame.
 */
char *display_render(Display *display, bool is_exact, size_t *length);

/* The next byte of input, or -1 if none is waiting. */
int display_read_byte(Display *display);

#endif
