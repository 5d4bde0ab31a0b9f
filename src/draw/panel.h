/* Panes of glass over a scene, and running text. These go by cells. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/canvas.h"

typedef struct {
    int column, row, columns, rows;
} Area;

/* A panel, and the place above it for its title as a banner. */
typedef struct {
    Area inside;
    Area heading; /* it has no rows where the window is too small */
} Panel;

/* All but the last write on whatever is there. */
extern const Pen PEN_TEXT, PEN_FAINT, PEN_HEADING, PEN_WARNING, PEN_CHOSEN;

static inline Rect area_rect(Area area)
{
    return rect_of_cells(area.column, area.row, area.columns, area.rows);
}

/* Its first rows, what is left without them, and its last rows. */
static inline Area area_top(Area area, int rows)
{
    return (Area){area.column, area.row, area.columns, rows};
}

static inline Area area_below(Area area, int rows)
{
    return (Area){area.column, area.row + rows, area.columns, area.rows - rows};
}

static inline Area area_foot(Area area, int rows)
{
    return area_below(area, area.rows - rows);
}

static inline bool area_holds(Area area, int column, int row)
{
    return rect_holds(area_rect(area), column, 2 * row);
}

/* Rows from one line of a list to the next: 2 in a large window, if that many lines then leave
 * `spare_rows` free. */
int panel_spacing(const Canvas *canvas, int lines, int spare_rows);
/* That many columns, or more in a large window. */
int panel_widened(const Canvas *canvas, int columns);
/* An area of that size, or as near as fits with a frame, in the middle of the canvas. */
Area panel_centred(const Canvas *canvas, int columns, int rows);
/* The same, moved down to make room for a heading. */
Panel panel_with_heading(const Canvas *canvas, int columns, int rows);

/* Glass, which the backdrop shows through if the canvas is smooth. It has a fine edge, round the
 * area and some air: more of it in a large window. */
void panel_frame(Canvas *canvas, Area inside, const char *title);
/* The title is a banner if it fits as one, and otherwise in the frame. */
void panel_paint(Canvas *canvas, Panel panel, const char *title, Hue hue);
/* Dims what a dialog is about to cover, where there are shades for that. */
void panel_veil(Canvas *canvas, Rect rect);
/* A line of text, centred, on a strip of glass that fades into the scene. */
void panel_caption(Canvas *canvas, Rect across, int row, const char *text, Pen pen);
/* One row of the area: the text, and its ground to the end. */
void panel_row(Canvas *canvas, Area area, int index, const char *text, Pen pen);
/* Wraps text at spaces and newlines. Returns the rows that it needs; with no canvas, only that. */
int panel_paragraph(Canvas *canvas, Area area, const char *text, Pen pen);
/* A band across the whole canvas that ends just above a row, or as near to it as fits. */
void panel_message(Canvas *canvas, const char *text, int above_row);

#endif
