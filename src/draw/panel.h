/* Framed boxes and running text, for menus and messages. These go by cells. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/canvas.h"

typedef struct {
    int column, row, columns, rows;
} Area;

extern const Pen PEN_TEXT, PEN_FAINT, PEN_HEADING, PEN_WARNING, PEN_CHOSEN;

static inline Rect area_rect(Area area)
{
    return rect_of_cells(area.column, area.row, area.columns, area.rows);
}

/* Its first rows, and what is left without them. */
static inline Area area_top(Area area, int rows)
{
    return (Area){area.column, area.row, area.columns, rows};
}

static inline Area area_below(Area area, int rows)
{
    return (Area){area.column, area.row + rows, area.columns, area.rows - rows};
}

static inline bool area_holds(Area area, int column, int row)
{
    return rect_holds(area_rect(area), column, 2 * row);
}

/* An area of that size, or as near as fits with a frame, in the middle of the canvas. */
Area panel_centred(const Canvas *canvas, int columns, int rows);
/* Clears the area and draws a frame round it, with a column of air on each side. */
void panel_paint(Canvas *canvas, Area inside, const char *title);
/* One row of the area: the text, and its ground to the end. */
void panel_row(Canvas *canvas, Area area, int index, const char *text, Pen pen);
/* Wraps text at spaces and newlines. Returns the rows that it needs; with no canvas, only that. */
int panel_paragraph(Canvas *canvas, Area area, const char *text, Pen pen);
/* A band across the whole canvas that ends just above a row, or as near to it as fits. */
void panel_message(Canvas *canvas, const char *text, int above_row);

#endif
