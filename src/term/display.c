#include "term/display.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "draw/cell.h"
#include "draw/changes.h"
#include "term/filter.h"
#include "term/terminfo.h"

#include "term/curses.h"

/* A memory file counts against the limit on file sizes, which had better show at once. */
enum { FRAME_BYTES_USUAL = 1 << 16 };

struct Display {
    SCREEN *screen;
    FILE *sink;           /* a memory file, where curses thinks that the terminal is */
    WINDOW *keyboard;     /* a pad: reading from a window would refresh it */
    bool takes_shortcuts; /* the terminal understands what filter_output() makes */
    bool colour_started;
    bool shown_is_known;
    Placement placement;
    Canvas next, shown;
    OutputFilter filter;
    char *buffer;
    size_t buffer_size;
};

/* Takes what curses has written, and leaves it after enough room to be filtered into. */
static const char *take_output(Display *display, size_t *length)
{
    const int fd = fileno(display->sink);
    *length = (size_t)lseek(fd, 0, SEEK_CUR);
    const size_t room = 2 * *length + FILTER_SLACK_BYTES + DISPLAY_CONTROL_BYTES;
    if (room + *length > display->buffer_size) {
        display->buffer_size = room + *length;
        display->buffer = memory_checked(realloc(display->buffer, display->buffer_size));
    }
    if (pread(fd, display->buffer + room, *length, 0) < 0)
        *length = 0;
    lseek(fd, 0, SEEK_SET);
    return display->buffer + room;
}

Display *display_open(TerminalType *type, Error *error)
{
    const int fd = memfd_create("frame", MFD_CLOEXEC);
    if (fd < 0 || ftruncate(fd, FRAME_BYTES_USUAL) != 0) {
        error_set(error, "cannot make a frame buffer: %s; see ulimit -f and -n", strerror(errno));
        return NULL;
    }
    FILE *const sink = memory_checked(fdopen(fd, "w"));
    SCREEN *const screen = terminfo_start(sink, type, error);
    if (!screen) {
        fclose(sink);
        return NULL;
    }
    Display *const display = memory_zeroed(1, sizeof *display);
    *display = (Display){.screen = screen,
                         .sink = sink,
                         .takes_shortcuts = type->is_modern,
                         .keyboard = memory_checked(newpad(1, 1))};

    noecho();
    nonl();
    meta(NULL, TRUE);
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* keypad() stays off: with it, getch waits a second on a lone Esc. */
    nodelay(display->keyboard, TRUE);
    /* Until it has been stopped once, curses flushes after every cursor movement. */
    endwin();
    refresh();
    lseek(fd, 0, SEEK_SET);
    return display;
}

void display_close(Display *display)
{
    delwin(display->keyboard);
    delscreen(display->screen);
    fclose(display->sink);
    canvas_free(&display->next);
    canvas_free(&display->shown);
    free(display->buffer);
    free(display);
}

/* Pair 0 is what curses clears the screen with. */
static void set_plain_colours(Display *display, Depth depth)
{
    if (depth != DEPTH_MONO && !display->colour_started)
        display->colour_started = start_color() == OK;
    if (depth != DEPTH_MONO)
        assume_default_colors(palette_number(COLOUR_FLAT, depth),
                              palette_number(COLOUR_NIGHT, depth));
    else if (display->colour_started)
        use_default_colors();
}

Canvas *display_canvas(Display *display, const Placement *placement, Look look)
{
    const Size size = placement->picture;
    assert(size.columns <= DISPLAY_COLUMNS_MAX && size.rows <= DISPLAY_ROWS_MAX);
    Canvas *const next = &display->next;
    if (memcmp(placement, &display->placement, sizeof *placement) == 0 &&
        look.depth == next->look.depth && look.blocks == next->look.blocks)
        return next;
    canvas_free(next);
    canvas_free(&display->shown);
    *next = canvas_new(size.columns, size.rows, look);
    display->shown = canvas_new(size.columns, size.rows, look);
    display->placement = *placement;
    resize_term(placement->screen.rows, placement->screen.columns);
    erase(); /* the old picture may lie in the new margins */
    set_plain_colours(display, look.depth);
    display_forget(display);
    return next;
}

void display_forget(Display *display)
{
    display->shown_is_known = false;
}

bool display_is_forgotten(const Display *display)
{
    return !display->shown_is_known;
}

static int pair_for(Cell cell, Depth depth)
{
    const bool plain = cell.text == palette_number(COLOUR_FLAT, depth) &&
                       cell.ground == palette_number(COLOUR_NIGHT, depth);
    return depth == DEPTH_MONO || plain ? 0 : alloc_pair(cell.text, cell.ground);
}

static void add_cell(const Display *display, int column, int row)
{
    const Canvas *const canvas = &display->next;
    const Cell cell = cell_at(canvas, column, row);
    if (cell.glyph == MARK_WIDE_TAIL)
        return;
    const Depth depth = canvas->look.depth;
    int pair = pair_for(cell, depth);
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell.glyph, cell.accent, L'\0'},
             depth == DEPTH_MONO && cell.ground ? A_REVERSE : A_NORMAL, 0, &pair);
    mvadd_wchnstr(display->placement.top + row, display->placement.left + column, &character, 1);
}

/* Making curses believe that a cell holds something else has it drawn again. */
static void draw_again(const Display *display, int column, int row)
{
    const Canvas *const canvas = &display->shown;
    if (column < 0 || column >= canvas->columns || wcwidth(cell_at(canvas, column, row).glyph) != 1)
        return;
    cchar_t unlike_any;
    setcchar(&unlike_any, L"?", A_BLINK, 0, NULL);
    mvwadd_wchnstr(curscr, display->placement.top + row, display->placement.left + column,
                   &unlike_any, 1);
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
static bool add_changes(const Display *display, int row)
{
    const Canvas *const next = &display->next;
    const Canvas *const shown = &display->shown;
    if (!display->shown_is_known) {
        for (int column = 0; column < next->columns; column++)
            add_cell(display, column, row);
        return true;
    }
    Span span = changes_next(shown, next, row, 0);
    if (span.first == span.end)
        return false;
    /* curses sends such a row by deleting a cell or two, which takes any slivers along. */
    const bool slides =
        cell_at(next, next->columns - 1, row).glyph == L' ' && changes_slide_left(shown, next, row);
    for (; span.first < span.end; span = changes_next(shown, next, row, span.end)) {
        for (int column = span.first; column < span.end; column++)
            add_cell(display, column, row);
        if (!slides)
            mend_overhang(display, span, row);
    }
    return true;
}

char *display_render(Display *display, size_t *length)
{
    bool changed = false;
    for (int row = 0; row < display->next.rows; row++)
        changed |= add_changes(display, row);
    *length = 0;
    if (!changed)
        return display->buffer;

    if (!display->shown_is_known) {
        /* The filter has held back resets that curses thinks it has sent. */
        if (display->takes_shortcuts)
            dprintf(fileno(display->sink), "\033[m");
        display->filter = (OutputFilter){0};
        clearok(curscr, TRUE);
    }
    refresh();
    const Canvas shown = display->next;
    display->next = display->shown;
    display->shown = shown;
    display->shown_is_known = true;

    const char *const output = take_output(display, length);
    if (display->takes_shortcuts && shown.look.depth != DEPTH_MONO)
        *length = filter_output(&display->filter, output, *length, display->buffer);
    else
        memcpy(display->buffer, output, *length);
    return display->buffer;
}

int display_read_byte(Display *display)
{
    const int byte = wgetch(display->keyboard);
    return byte >= 0 && byte <= 0xff ? byte : -1;
}
