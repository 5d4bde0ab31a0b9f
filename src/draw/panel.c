#include "draw/panel.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "draw/font.h"

enum { RIM_LIT = 0x9aa4e8, RIM_SHADED = 0x4a4c8c };
enum { USUAL_COLUMNS = 80, LARGE_ROWS = 32, HEADING_ROWS_MAX = 10 };
static const double GLASS_OPACITY = 0.78;

const Pen PEN_TEXT = {COLOUR_TEXT, COLOUR_CLEAR};
const Pen PEN_FAINT = {COLOUR_FAINT_TEXT, COLOUR_CLEAR};
const Pen PEN_HEADING = {COLOUR_ACCENT, COLOUR_CLEAR};
const Pen PEN_WARNING = {COLOUR_WARNING, COLOUR_CLEAR};
const Pen PEN_CHOSEN = {COLOUR_PUPIL, COLOUR_ACCENT};

Area panel_centred(const Canvas *canvas, int columns, int rows)
{
    columns = min_int(columns, canvas->columns - 4);
    rows = min_int(rows, canvas->rows - 2);
    return (Area){(canvas->columns - columns) / 2, (canvas->rows - rows + 1) / 2, columns, rows};
}

/* The rows of padding that a panel gains. */
static int air_in(const Canvas *canvas)
{
    return canvas->rows >= LARGE_ROWS ? 1 : 0;
}

int panel_spacing(const Canvas *canvas, int lines, int spare_rows)
{
    return canvas->rows >= LARGE_ROWS && 2 * lines + spare_rows <= canvas->rows ? 2 : 1;
}

int panel_widened(const Canvas *canvas, int columns)
{
    return columns + max_int(canvas->columns - USUAL_COLUMNS, 0) / 12 * 2;
}

Panel panel_with_heading(const Canvas *canvas, int columns, int rows)
{
    Panel panel = {.inside = panel_centred(canvas, columns, rows)};
    const int least = canvas->look.blocks ? 3 : 5;
    /* Between the two go the letters' shadow and the panel's edge. Above is the HUD. */
    const int gap = 2 + air_in(canvas);
    const int spare = canvas->rows - panel.inside.rows - gap - 4 - 2 * air_in(canvas);
    if (spare < least)
        return panel;
    const int height = clamp_int(canvas->rows / 6 + 1, least, min_int(spare, HEADING_ROWS_MAX));
    const int top = 2 + (spare - height) / 2;
    panel.heading = (Area){2, top, canvas->columns - 4, height};
    panel.inside.row = top + height + gap + 1;
    return panel;
}

/* `seen` is the picture that shows through: the canvas's pixels, or only its backdrop. */
static void paint_glass(Canvas *canvas, Rect rect, const Colour *seen)
{
    if (!canvas_is_smooth(canvas)) {
        canvas_fill(canvas, rect, COLOUR_PANEL);
        return;
    }
    rect = rect_intersection(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Colour *const run = canvas_run(canvas, &rect.x, y, &rect.width);
        const Colour *const behind = &seen[y * canvas->columns + rect.x];
        for (int i = 0; i < rect.width; i++)
            run[i] = colour_tinted(behind[i] & COLOUR_RGB_BITS, COLOUR_GLASS, GLASS_OPACITY);
    }
}

/* Eighths of a block in the cells round the glass, which meet it with no gap. */
static void paint_rim(Canvas *canvas, Area glass)
{
    for (int column = glass.column; column < glass.column + glass.columns; column++) {
        canvas_put(canvas, column, glass.row - 1, L'▁', (Pen){RIM_LIT, COLOUR_CLEAR});
        canvas_put(canvas, column, glass.row + glass.rows, L'▔', (Pen){RIM_SHADED, COLOUR_CLEAR});
    }
    for (int i = 0; i < glass.rows; i++) {
        const Pen pen = {colour_mix(RIM_LIT, RIM_SHADED, (double)i / glass.rows), COLOUR_CLEAR};
        canvas_put(canvas, glass.column - 1, glass.row + i, L'▕', pen);
        canvas_put(canvas, glass.column + glass.columns, glass.row + i, L'▏', pen);
    }
}

static void paint_border(Canvas *canvas, Area glass)
{
    const Pen pen = {COLOUR_EDGE, COLOUR_CLEAR};
    const int right = glass.column + glass.columns - 1;
    const int top = glass.row;
    const int bottom = glass.row + glass.rows - 1;
    for (int column = glass.column + 1; column < right; column++) {
        canvas_put(canvas, column, top, L'─', pen);
        canvas_put(canvas, column, bottom, L'─', pen);
    }
    for (int row = top; row <= bottom; row++) {
        canvas_put(canvas, glass.column, row, row == top ? L'╭' : row == bottom ? L'╰' : L'│', pen);
        canvas_put(canvas, right, row, row == top ? L'╮' : row == bottom ? L'╯' : L'│', pen);
    }
}

void panel_frame(Canvas *canvas, Area inside, const char *title)
{
    const int air = inside.row >= 2 && inside.column >= 5 ? air_in(canvas) : 0;
    const Area glass = {inside.column - 2 - 2 * air, inside.row - 1 - air,
                        inside.columns + 4 + 4 * air, inside.rows + 2 + 2 * air};
    /* What moves behind it would only disturb the text, and cost bytes. */
    paint_glass(canvas, area_rect(glass), canvas->backdrop);
    (canvas_is_smooth(canvas) ? paint_rim : paint_border)(canvas, glass);
    if (*title) {
        if (canvas_is_smooth(canvas))
            canvas_tint(canvas, area_rect(area_top(glass, 1)), RIM_SHADED, 0.45);
        char *const padded = text_format(" %s ", title);
        canvas_text_centred(canvas, area_rect(inside), glass.row, padded, PEN_HEADING);
        free(padded);
    }
}

void panel_paint(Canvas *canvas, Panel panel, const char *title, Hue hue)
{
    const bool has_banner = font_fits(canvas, area_rect(panel.heading), title);
    panel_frame(canvas, panel.inside, has_banner ? "" : title);
    if (has_banner)
        font_banner(canvas, area_rect(panel.heading), title, hue);
}

void panel_veil(Canvas *canvas, Rect rect)
{
    enum { VEIL_COLOUR = 0x04062c }; /* black would turn a bright sky grey */
    if (canvas_is_smooth(canvas))
        canvas_tint(canvas, rect, VEIL_COLOUR, 0.5);
}

void panel_caption(Canvas *canvas, Rect across, int row, const char *text, Pen pen)
{
    enum { FADE_COLUMNS = 4 };
    const int width = text_width(text);
    if (width + 2 > across.width)
        across = canvas_bounds(canvas);
    const Rect strip = rect_of_cells(across.x + (across.width - width) / 2 - 1, row, width + 2, 1);
    paint_glass(canvas, strip, canvas->pixels);
    for (int i = 1; i <= FADE_COLUMNS && canvas_is_smooth(canvas); i++) {
        const double opacity = GLASS_OPACITY * (1 - i / (FADE_COLUMNS + 1.0));
        canvas_tint(canvas, rect_of_cells(strip.x - i, row, 1, 1), COLOUR_GLASS, opacity);
        canvas_tint(canvas, rect_of_cells(strip.x + strip.width - 1 + i, row, 1, 1), COLOUR_GLASS,
                    opacity);
    }
    canvas_text_centred(canvas, across, row, text, pen);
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
    paint_glass(canvas, area_rect(area), canvas->backdrop);
    panel_paragraph(canvas, area, text, PEN_HEADING);
}
