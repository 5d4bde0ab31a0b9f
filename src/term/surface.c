#include "term/surface.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/memory.h"
#include "term/filter.h"
#include "term/pairs.h"
#include "term/sink.h"
#include "term/terminfo.h"

/* The most that curses says for a cell: a movement, a reset, the colours, a glyph and an accent. */
enum { CELL_BYTES_MAX = 64, NO_ROW = -1 };

struct Surface {
    const TerminalType *type;
    Sink sink;
    Curses curses;
    WINDOW *keyboard; /* a pad: reading from a window would refresh it */

    Size size;
    Depth depth;
    bool erases_in_colour;
    PairTable pairs;
    int pairs_defined; /* the last that curses knows, under our own description */
    OutputFilter filter;

    int row;                /* that was put last */
    int rows_put, rows_max; /* in one refresh */
    char *frame;
    size_t length, capacity;
};

Surface *surface_open(TerminalType *type, Error *error)
{
    Sink sink;
    if (!sink_open(&sink, (size_t)SURFACE_COLUMNS_MAX * CELL_BYTES_MAX, error))
        return NULL;
    const Curses curses = terminfo_start(sink.file, type, error);
    if (!curses.screen) {
        sink_close(&sink);
        return NULL;
    }
    Surface *const surface = memory_zeroed(1, sizeof *surface);
    *surface = (Surface){.type = type,
                         .sink = sink,
                         .curses = curses,
                         .keyboard = memory_checked(newpad(1, 1)),
                         .row = NO_ROW};

    noecho();
    nonl();
    meta(NULL, TRUE);
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* keypad() stays off: with it, getch waits a second on a lone Esc. */
    nodelay(surface->keyboard, TRUE);
    if (type->depth_max != DEPTH_MONO && start_color() == OK)
        use_default_colors();
    /* Until it has been stopped once, curses flushes after every cursor movement. */
    endwin();
    refresh();
    sink_take(&surface->sink);
    return surface;
}

void surface_close(Surface *surface)
{
    delwin(surface->keyboard);
    delscreen(surface->curses.screen);
    sink_close(&surface->sink);
    pairs_free(&surface->pairs);
    free(surface->frame);
    free(surface);
}

/* Returns the end of the frame, with room for that many bytes there. */
static char *make_room(Surface *surface, size_t bytes)
{
    if (surface->length + bytes >= surface->capacity) {
        surface->capacity = surface->length + bytes + 1;
        surface->frame = memory_checked(realloc(surface->frame, surface->capacity));
    }
    return surface->frame + surface->length;
}

static void add_bytes(Surface *surface, const char *bytes, size_t length)
{
    memcpy(make_room(surface, length), bytes, length);
    surface->length += length;
}

static void add_output(Surface *surface, const char *output, size_t length)
{
    if (surface->type->is_modern && surface->depth != DEPTH_MONO)
        surface->length += filter_output(&surface->filter, output, length,
                                         make_room(surface, filter_room(&surface->filter, length)));
    else
        add_bytes(surface, output, length);
}

static void send_rows(Surface *surface)
{
    refresh();
    add_output(surface, surface->sink.bytes, sink_take(&surface->sink));
    pairs_settle(&surface->pairs);
    surface->row = NO_ROW;
    surface->rows_put = 0;
}

void surface_restart(Surface *surface, Size size, Depth depth, Cell blank, const char *prelude)
{
    assert(size.columns <= SURFACE_COLUMNS_MAX && size.rows <= SURFACE_ROWS_MAX);
    assert(depth <= surface->type->depth_max);
    const bool own = surface->curses.own_description;
    surface->size = size;
    surface->depth = depth;
    surface->erases_in_colour = surface->type->erases_in_colour;
    /* Another description may be able to scroll, but no scroll explains a change to one row. */
    surface->rows_max = own ? (int)surface->sink.capacity / (size.columns * CELL_BYTES_MAX) : 1;
    pairs_free(&surface->pairs);
    const int pair_count = own ? 1 + (FILTER_BANK_PAIRS << FILTER_BANK_BITS)
                               : min_int(COLOR_PAIRS, 1 + FILTER_BANK_PAIRS);
    surface->pairs = pairs_new(size.columns * size.rows, depth == DEPTH_MONO ? 1 : pair_count);
    surface->pairs.pairs[0].colours = (Colours){blank.text, blank.ground};
    surface->filter = (OutputFilter){.pairs = own ? &surface->pairs : NULL, .depth = depth};

    add_bytes(surface, prelude, strlen(prelude));
    /* The filter has held back resets that curses thinks it has sent, or left reverse video on. */
    if (own)
        add_bytes(surface, "\033[m", strlen("\033[m"));
    if (surface->type->is_modern)

        add_output(surface, "\033[m", strlen("\033[m"));
    resize_term(size.rows, size.columns);
    erase();
    clearok(curscr, TRUE);
}

bool surface_is_stale(const Surface *surface)
{
    return surface->erases_in_colour != surface->type->erases_in_colour;
}

static void turn_to_row(Surface *surface, int row)
{
    if (row == surface->row)
        return;
    if (surface->rows_put == surface->rows_max)
        send_rows(surface);
    surface->row = row;
    surface->rows_put++;
}

static void define_pair(Surface *surface, int pair, Cell cell)
{
    if (!surface->curses.own_description) {
        init_pair((short)pair, (short)cell.text, (short)cell.ground);
        return;
    }
    /* curses takes two pairs with the same colours for one, so each number gets its own for good.
     */
    while (surface->pairs_defined < min_int(pair, FILTER_BANK_PAIRS)) {
        const int next = ++surface->pairs_defined;
        init_pair((short)next, (short)(next % COLORS), (short)(next / COLORS));
    }
}

/* Pair 0 is what curses clears the screen with. Only the filter can give it colours of ours. */
static int pair_for(Surface *surface, Cell cell)
{
    const bool own = surface->curses.own_description;
    const Colours plain = surface->pairs.pairs[0].colours;
    if (surface->depth == DEPTH_MONO ||
        (own && cell.text == plain.text && cell.ground == plain.ground))
        return 0;
    bool is_new = false;
    const int pair = pairs_find(&surface->pairs, (Colours){cell.text, cell.ground}, &is_new);
    if (is_new)
        define_pair(surface, pair, cell);
    return pair;
}

static attr_t attributes_for(const Surface *surface, Cell cell)
{
    if (surface->depth == DEPTH_MONO)
        return cell.ground ? A_REVERSE : A_NORMAL;
    /* curses will not make a protected blank by erasing, and has no way to show that it is one. */
    return surface->type->is_modern && !surface->erases_in_colour ? A_PROTECT : A_NORMAL;
}

/* Moves the bank out of a pair's number, and into attributes as description.ti has them. */
static attr_t take_bank(int *pair)
{
    static const attr_t BITS[FILTER_BANK_BITS] = {A_BOLD, A_DIM, A_UNDERLINE, A_INVIS, A_STANDOUT};
    const int bank = *pair > 0 ? (*pair - 1) / FILTER_BANK_PAIRS : 0;
    *pair -= bank * FILTER_BANK_PAIRS;
    attr_t attributes = A_NORMAL;
    for (int bit = 0; bank >> bit != 0; bit++)
        attributes |= bank >> bit & 1 ? BITS[bit] : A_NORMAL;
    return attributes;
}

void surface_put(Surface *surface, int column, int row, Cell cell)
{
    assert(column >= 0 && column < surface->size.columns && row >= 0 && row < surface->size.rows);
    turn_to_row(surface, row);
    int pair = pair_for(surface, cell);
    pairs_show(&surface->pairs, row * surface->size.columns + column, pair);
    if (cell.glyph == MARK_WIDE_TAIL)
        return;
    const attr_t attributes = attributes_for(surface, cell) | take_bank(&pair);
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell.glyph, cell.accent, L'\0'}, attributes, (short)pair,
             NULL);
    mvadd_wchnstr(row, column, &character, 1);
}

/* Making curses believe that a cell holds something else has it drawn again. */
void surface_resend(Surface *surface, int column, int row)
{
    turn_to_row(surface, row);
    cchar_t unlike_any;
    setcchar(&unlike_any, L"?", A_BLINK, 0, NULL);
    mvwadd_wchnstr(curscr, row, column, &unlike_any, 1);
}

char *surface_finish(Surface *surface, size_t room, size_t *length)
{
    if (surface->rows_put > 0)
        send_rows(surface);
    make_room(surface, room);
    *length = surface->length;
    surface->length = 0;
    return surface->frame;
}

int surface_read_byte(Surface *surface)
{
    const int byte = wgetch(surface->keyboard);
    return byte >= 0 && byte <= 0xff ? byte : -1;
}
