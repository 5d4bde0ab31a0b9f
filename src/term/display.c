#include "term/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "draw/changes.h"

struct Display {
    TerminalType *type;
    Surface *surface;
    bool shown_is_known;
    Placement placement;
    Canvas next, shown;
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
    canvas_free(&display->next);
    canvas_free(&display->shown);
    free(display);
}

Canvas *display_canvas(Display *display, const Placement *placement, Look look)
{
    const Size size = placement->picture;
    Canvas *const next = &display->next;
    if (memcmp(placement, &display->placement, sizeof *placement) == 0 &&
        look.depth == next->look.depth && look.blocks == next->look.blocks)
        return next;
    canvas_free(next);
    canvas_free(&display->shown);
    *next = canvas_new(size.columns, size.rows, look);
    display->shown = canvas_new(size.columns, size.rows, look);
    display->placement = *placement;
    display_forget(display);
    return next;
}

void display_forget(Display *display)
{
    display->shown_is_known = false;
}

bool display_is_forgotten(const Display *display)
{
    return !display->shown_is_known || surface_is_stale(display->surface);
}

static void put_all(const Display *display)
{
    const Canvas *const canvas = &display->next;
    const Placement *const placement = &display->placement;
    const Look look = canvas->look;
    const Cell blank = {.glyph = L' ',
                        .text = palette_number(COLOUR_FLAT, look.depth),
                        .ground = palette_number(COLOUR_NIGHT, look.depth)};
    surface_restart(display->surface, placement->screen, look.depth, blank,
                    terminal_type_queries(display->type, look.blocks));
    for (int y = 0; y < placement->screen.rows; y++)
        for (int x = 0; x < placement->screen.columns; x++) {
            const int column = x - placement->left;
            const int row = y - placement->top;
            const bool inside = rect_holds(canvas_bounds(canvas), column, 2 * row);
            surface_put(display->surface, x, y, inside ? cell_at(canvas, column, row) : blank);
        }
}

static void draw_again(const Display *display, int column, int row)
{
    const Canvas *const canvas = &display->shown;
    if (column >= 0 && column < canvas->columns && wcwidth(cell_at(canvas, column, row).glyph) == 1)
        surface_resend(display->surface, display->placement.left + column,
                       display->placement.top + row);
}

/* In xterm a block can spill a pixel into the cell beside it, and the sliver stays when it goes. */
static void mend_overhang(const Display *display, Span span, int row)
{
    const Canvas *const shown = &display->shown;
    if (cell_at(shown, span.first, row).glyph == L'█')
        draw_again(display, span.first - 1, row);
    if (cell_at(shown, span.end - 1, row).glyph > L'~')
        draw_again(display, span.end, row);
}

/* Handing curses every cell would take forty times as long as handing it the changed ones. */
static void put_changes(const Display *display, int row)
{
    const Canvas *const next = &display->next;
    const Canvas *const shown = &display->shown;
    Span span = changes_next(shown, next, row, 0);
    if (span.first == span.end)
        return;
    /* curses sends such a row by deleting a cell or two, which takes any slivers along. */
    const bool slides = display->type->erases_in_colour &&
                        cell_at(next, next->columns - 1, row).glyph == L' ' &&
                        changes_slide_left(shown, next, row);
    for (; span.first < span.end; span = changes_next(shown, next, row, span.end)) {
        for (int column = span.first; column < span.end; column++)
            surface_put(display->surface, display->placement.left + column,
                        display->placement.top + row, cell_at(next, column, row));
        if (!slides)
            mend_overhang(display, span, row);
    }
}

char *display_render(Display *display, size_t *length)
{
    const locale_t ours = uselocale(text_terminal_locale()); /* curses encodes by it */
    if (display_is_forgotten(display))
        put_all(display);
    else
        for (int row = 0; row < display->next.rows; row++)
            put_changes(display, row);
    const Canvas shown = display->next;
    display->next = display->shown;
    display->shown = shown;
    display->shown_is_known = true;
    char *const frame = surface_finish(display->surface, DISPLAY_CONTROL_BYTES, length);
    uselocale(ours);
    return frame;
}

int display_read_byte(Display *display)
{
    return surface_read_byte(display->surface);
}
