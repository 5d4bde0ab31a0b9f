#include "term/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "draw/changes.h"

enum { SLIVER_CONTRAST = 64 };

struct Display {
    TerminalType *type;
    Surface *surface;
    bool shown_is_known;
    Placement placement;
    Canvas canvas;
    Changes changes;
};

Display *display_open(TerminalType *type, Error *error)
{
    const locale_t ours = uselocale(text_terminal_locale());
    Surface *const surface = surface_open(type, error);
    uselocale(ours);
    if (!surface)
        return NULL;
    return memory_copy(&(Display){.type = type, .surface = surface}, sizeof(Display));
}

void display_close(Display *display)
{
    surface_close(display->surface);
    canvas_free(&display->canvas);
    changes_free(&display->changes);
    free(display);
}

Canvas *display_canvas(Display *display, const Placement *placement, Look look)
{
    Canvas *const canvas = &display->canvas;
    if (memcmp(placement, &display->placement, sizeof *placement) == 0 &&
        look_equals(look, canvas->look))
        return canvas;
    canvas_free(canvas);
    *canvas = canvas_new(placement->picture.columns, placement->picture.rows, look);
    display->placement = *placement;
    display_forget(display);
    return canvas;
}

void display_forget(Display *display)
{
    display->shown_is_known = false;
}

bool display_is_forgotten(const Display *display)
{
    return !display->shown_is_known || surface_is_stale(display->surface);
}

static void put_all(Display *display)
{
    Canvas *const canvas = &display->canvas;
    changes_free(&display->changes);
    display->changes = changes_new(canvas);
    const Placement *const placement = &display->placement;
    const Look look = canvas->look;
    const Cell blank = {.glyph = L' ',
                        .text = depth_reduce(COLOUR_FLAT, look.depth),
                        .ground = depth_reduce(COLOUR_NIGHT, look.depth)};
    surface_restart(display->surface, placement->screen, look.depth, blank,
                    terminal_type_queries(display->type, look.blocks));
    for (int y = 0; y < placement->screen.rows; y++)
        for (int x = 0; x < placement->screen.columns; x++) {
            const int column = x - placement->left;
            const int row = y - placement->top;
            const bool inside = rect_holds(canvas_bounds(canvas), column, 2 * row);
            surface_put(display->surface, x, y,
                        inside ? display->changes.shown[row * canvas->columns + column] : blank);
        }
}

static void draw_again(const Display *display, int column, int row)
{
    const Changes *const changes = &display->changes;
    if (column >= 0 && column < changes->columns &&
        wcwidth(changes->shown[row * changes->columns + column].glyph) == 1)
        surface_resend(display->surface, display->placement.left + column,
                       display->placement.top + row);
}

/* In xterm a block can spill a pixel into the cell beside it, and the sliver stays when it goes. A
 * faint one is not worth the bytes of 24-bit colour. */
static void mend_overhang(const Display *display, int column, int row, Cell old, Cell new)
{
    if (display->canvas.look.depth == DEPTH_RGB &&
        colour_difference(old.text, new.glyph == L' ' ? new.ground : new.text) < SLIVER_CONTRAST)
        return;
    if (old.glyph == L'█')
        draw_again(display, column - 1, row);
    if (old.glyph > L'~')
        draw_again(display, column + 1, row);
}

/* Handing curses every cell would take forty times as long as handing it the changed ones. */
static void put_changes(Display *display, int row, bool is_exact)
{
    int columns[DISPLAY_COLUMNS_MAX];
    Cell cells[DISPLAY_COLUMNS_MAX];
    Changes *const changes = &display->changes;
    Cell *const shown = &changes->shown[row * changes->columns];
    const int count = changes_in_row(changes, &display->canvas, row, is_exact, columns, cells);
    /* curses sends such a row by deleting a cell or two, which takes any slivers along. */
    const bool slides = shown[changes->columns - 1].glyph == L' ' &&
                        changes_slide_left(changes, row, columns, cells, count);
    for (int i = 0; i < count; i++) {
        surface_put(display->surface, display->placement.left + columns[i],
                    display->placement.top + row, cells[i]);
        if (!slides)
            mend_overhang(display, columns[i], row, shown[columns[i]], cells[i]);
        shown[columns[i]] = cells[i];
    }
}

char *display_render(Display *display, bool is_exact, size_t *length)
{
    const locale_t ours = uselocale(text_terminal_locale()); /* curses encodes by it */
    if (display_is_forgotten(display))
        put_all(display);
    else
        for (int row = 0; row < display->canvas.rows; row++)
            put_changes(display, row, is_exact);
    changes_end_frame(&display->changes);
    display->shown_is_known = true;
    char *const frame = surface_finish(display->surface, DISPLAY_CONTROL_BYTES, length);
    uselocale(ours);
    return frame;
}

int display_read_byte(Display *display)
{
    return surface_read_byte(display->surface);
}
