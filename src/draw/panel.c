#include "draw/panel.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/geometry.h"

const Pen PEN_TEXT = {COLOUR_TEXT, COLOUR_PANEL};
const Pen PEN_FAINT = {COLOUR_FAINT_TEXT, COLOUR_PANEL};
const Pen PEN_HEADING = {COLOUR_ACCENT, COLOUR_PANEL};
const Pen PEN_WARNING = {COLOUR_WARNING, COLOUR_PANEL};
const Pen PEN_CHOSEN = {COLOUR_PUPIL, COLOUR_ACCENT};

Area panel_centred(const Canvas *canvas, int columns, int rows)
{
    columns = min_int(columns, canvas->columns - 4);
    rows = min_int(rows, canvas->rows - 2);
    return (Area){(canvas->columns - columns) / 2, (canvas->rows - rows + 1) / 2, columns, rows};
}

void panel_paint(Canvas *canvas, Area inside, const char *title)
{
    const Pen pen = {COLOUR_EDGE, COLOUR_PANEL};
    const int left = inside.column - 2;
    const int right = inside.column + inside.columns + 1;
    const int top = inside.row - 1;
    const int bottom = inside.row + inside.rows;
    const Rect outside = rect_grown(area_rect(inside), 2, 2);
    canvas_fill(canvas, outside, COLOUR_PANEL);

    for (int column = left + 1; column < right; column++) {
        canvas_put(canvas, column, top, L'─', pen);
        canvas_put(canvas, column, bottom, L'─', pen);
    }
    for (int row = top; row <= bottom; row++) {
        canvas_put(canvas, left, row, row == top ? L'╭' : row == bottom ? L'╰' : L'│', pen);
        canvas_put(canvas, right, row, row == top ? L'╮' : row == bottom ? L'╯' : L'│', pen);
    }
    if (*title) {
        char *const padded = text_format(" %s ", title);
        canvas_text_centred(canvas, area_rect(inside), top, padded, PEN_HEADING);
        free(padded);
    }
}

void panel_row(Canvas *canvas, Area area, int index, const char *text, Pen pen)
{
    const int row = area.row + index;
    int column = canvas_text_within(canvas, area.column, row, area.columns, text, pen);
    while (column < area.column + area.columns)
        canvas_put(canvas, column++, row, L' ', pen);
}

/* The end of as much of the text as makes a line. */
static const char *line_end(const char *text, int columns)
{
    const char *last_space = NULL;
    int width = 0;
    for (const char *next = text;;) {
        const char *const here = next;
        if (!*here || *here == '\n')
            return here;
        if (*here == ' ')
            last_space = here;
        width += wcwidth(text_printable(text_next(&next), false));
        if (width > columns && here > text)
            return last_space ? last_space : here;
    }
}

int panel_paragraph(Canvas *canvas, Area area, const char *text, Pen pen)
{
    int rows = 0;
    for (; *text; rows++) {
        const char *const end = line_end(text, area.columns);
        if (canvas && rows < area.rows) {
            char *const line = memory_checked(strndup(text, (size_t)(end - text)));
            canvas_text_centred(canvas, area_rect(area), area.row + rows, line, pen);
            free(line);
        }
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

void panel_message(Canvas *canvas, const char *text, int above_row)
{
    Area area = {0, 0, canvas->columns, canvas->rows};
    area.rows = min_int(panel_paragraph(NULL, area, text, PEN_TEXT), canvas->rows);
    area.row = max_int(above_row - area.rows, 0);
    canvas_fill(canvas, area_rect(area), COLOUR_PANEL);
    panel_paragraph(canvas, area, text, PEN_HEADING);
}
