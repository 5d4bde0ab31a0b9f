#include "draw/panes.h"

#include <string.h>

#include "draw/hues.h"

void panes_fit(Panes *panes, const Canvas *canvas)
{
    const int columns = canvas->columns / PANE_COUNT;
    for (int i = 0; i < PANE_COUNT; i++) {
        Canvas *const pane = &panes->canvases[i];
        if (pane->columns != columns || pane->rows != canvas->rows ||
            !look_equals(pane->look, canvas->look)) {
            canvas_free(pane);
            *pane = canvas_new(columns, canvas->rows, canvas->look);
        }
    }
}

void panes_free(Panes *panes)
{
    for (int i = 0; i < PANE_COUNT; i++)
        canvas_free(&panes->canvases[i]);
}

static void paint_surround(Canvas *canvas, const BackdropPlan *plan)
{
    (void)plan;
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SURROUND);
}

/* The span is of the pane's columns. */
static void copy_span(Canvas *canvas, const Canvas *pane, int first_column, int row, Span span)
{
    int x = first_column + span.first;
    int width = span.end - span.first;
    if (width <= 0)
        return;
    for (int y = 2 * row; y < 2 * row + 2; y++) {
        const int from = y * pane->columns + span.first;
        Colour *const run = canvas_run(canvas, &x, y, &width);
        memcpy(run, &pane->pixels[from], (size_t)width * sizeof(Colour));
        /* A panel's glass shows the backdrop. */
        memcpy(&canvas->backdrop[y * canvas->columns + x], &pane->backdrop[from],
               (size_t)width * sizeof(Colour));
    }
    memcpy(&canvas->marks[row * canvas->columns + x],
           &pane->marks[row * pane->columns + span.first], (size_t)width * sizeof(Mark));
}

void panes_show(Panes *panes, Canvas *canvas)
{
    canvas_begin_layer(canvas, paint_surround, (BackdropPlan){0}, 0);
    for (int row = 0; row < canvas->rows; row++) {
        const Span spoilt = canvas->drawn[row];
        for (int i = 0; i < PANE_COUNT; i++) {
            Canvas *const pane = &panes->canvases[i];
            const int first = panes_first_column(panes, i);
            const Span own = {max_int(spoilt.first - first, 0),
                              min_int(spoilt.end - first, pane->columns)};
            copy_span(canvas, pane, first, row, span_union(own, pane->touched[row]));
            pane->touched[row] = (Span){0};
        }
    }
    canvas_end_layer(canvas);
}
