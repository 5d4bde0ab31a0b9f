/* How a contest is shown: the games, who plays them, and how things stand. */
#ifndef TOGETHER_CONTEST_VIEW_H
#define TOGETHER_CONTEST_VIEW_H

#include "draw/panes.h"
#include "together/contest.h"

/* `panes` starts from {0}, and is the caller's to free. */
void contest_view_arrange(Contest *contest, Panes *panes, const Canvas *canvas);
/* Where a seat's game is in the window, for the mouse. */
Viewport contest_view_of(const Contest *contest, const Panes *panes, int seat);

/* The note goes under the top row. */
void contest_view_paint(const Contest *contest, Panes *panes, const char *note, Canvas *canvas);
/* The countdown, the result, and who is away or out. */
void contest_view_paint_captions(const Contest *contest, const Panes *panes, Canvas *canvas);

/* Such as "alice wins 2-1". The verdict is final. */
void contest_view_write_result(const Contest *contest, char *text, size_t size);

#endif
