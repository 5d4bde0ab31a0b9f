/* Whole pictures side by side. Each is a canvas of its own, with its own backdrop. */
#ifndef DRAW_PANES_H
#define DRAW_PANES_H

#include "draw/canvas.h"

enum { PANE_COUNT = 2 };

/* Start from {0}. */
typedef struct {
    Canvas canvases[PANE_COUNT];
} Panes;

/* Gives each pane its share of the canvas. */
void panes_fit(Panes *panes, const Canvas *canvas);
void panes_free(Panes *panes);

static inline int panes_first_column(const Panes *panes, int index)
{
    return index * panes->canvases[0].columns;
}

/* Begins a frame with what has been painted on them. It copies only what has changed. */
void panes_show(Panes *panes, Canvas *canvas);

#endif
