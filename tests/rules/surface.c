/* Cells in any colours reach the terminal as they were put. */
#include <locale.h>
#include <stdlib.h>
#include <vterm.h>

#include "core/rng.h"
#include "support/harness.h"
#include "support/seen_cell.h"
#include "term/pairs.h"
#include "term/surface.h"

typedef struct {
    TerminalType type;
    Surface *surface;
    VTerm *terminal;
    Size size;
    Depth depth;
    Cell *cells;
    Rng rng;
} Rig;

static Rig *open_rig(const char *term, Size size)
{
    Rig *const rig = scratch_zeroed(sizeof *rig);
    *rig = (Rig){.size = size,
                 .terminal = vterm_new(size.rows, size.columns),
                 .cells = scratch_zeroed((size_t)(size.columns * size.rows) * sizeof(Cell))};
    vterm_set_utf8(rig->terminal, true);
    vterm_screen_reset(vterm_obtain_screen(rig->terminal), true);
    setlocale(LC_CTYPE, "C.UTF-8");
    setenv("TERM", term, true);
    Error error;
    rig->surface = surface_open(&rig->type, &error);
    ck_assert_msg(rig->surface, "%s", error.message);
    return rig;
}

static void close_rig(Rig *rig)
{
    surface_close(rig->surface);
    vterm_free(rig->terminal);
}

static uint32_t random_colour(Rig *rig)
{
    /* Entries for 8 colours have only 63 pairs to give. */
    static const int COUNTS[] = {
        [DEPTH_MONO] = 2, [DEPTH_8] = 7, [DEPTH_256] = 256, [DEPTH_RGB] = 1 << 24};
    return (uint32_t)rng_below(&rig->rng, COUNTS[rig->depth]);
}

/* Runs of blanks, which curses erases, lie between blocks in colours of their own. */
static void put_random_cells(Rig *rig, double share)
{
    Cell cell = {0};
    for (int i = 0; i < rig->size.columns * rig->size.rows; i++) {
        if (cell.glyph != L' ' || rng_chance(&rig->rng, 0.1))
            cell = (Cell){.glyph = rng_chance(&rig->rng, 0.01) ? L' ' : L'▄',
                          .text = random_colour(rig),
                          .ground = random_colour(rig)};
        if (!rng_chance(&rig->rng, share))
            continue;
        rig->cells[i] = cell;
        surface_put(rig->surface, i % rig->size.columns, i / rig->size.columns, cell);
    }
}

static bool is_colour(const Rig *rig, VTermColor seen, uint32_t wanted)
{
    if (rig->depth != DEPTH_RGB)
        return VTERM_COLOR_IS_INDEXED(&seen) && seen.indexed.idx == wanted;
    return seen.type == VTERM_COLOR_RGB &&
           (uint32_t)(seen.rgb.red << 16 | seen.rgb.green << 8 | seen.rgb.blue) == wanted;
}

static bool shows(const Rig *rig, VTermScreenCell seen, Cell cell)
{
    if (seen.chars[0] != (uint32_t)cell.glyph)
        return false;
    if (rig->depth == DEPTH_MONO)
        return seen.attrs.reverse == cell.ground && VTERM_COLOR_IS_DEFAULT_BG(&seen.bg);
    return !seen.attrs.reverse && is_colour(rig, seen.bg, cell.ground) &&
           (cell.glyph == L' ' || is_colour(rig, seen.fg, cell.text));
}

static void expect_frame(Rig *rig, double share)
{
    put_random_cells(rig, share);
    size_t length = 0;
    const char *const frame = surface_finish(rig->surface, 0, &length);
    vterm_input_write(rig->terminal, frame, length);
    for (int i = 0; i < rig->size.columns * rig->size.rows; i++) {
        const VTermPos at = {.row = i / rig->size.columns, .col = i % rig->size.columns};
        if (!shows(rig, seen_cell(rig->terminal, at), rig->cells[i]))
            ck_abort_msg("column %d of row %d is wrong at depth %d", at.col, at.row, rig->depth);
    }
}

static void expect_frames(Rig *rig, Depth depth, int count)
{
    rig->depth = depth;
    surface_restart(rig->surface, rig->size, depth, (Cell){.glyph = L' ', .text = 1}, "");
    expect_frame(rig, 1);
    for (int i = 1; i < count; i++)
        expect_frame(rig, i % 2 ? 0.9 : 0.05);
}

TEST_EACH(pairs_are_used_again_and_the_depth_changes_between_frames, 2)
{
    static const Depth DEPTHS[] = {DEPTH_RGB,  DEPTH_256, DEPTH_MONO, DEPTH_RGB,
                                   DEPTH_MONO, DEPTH_8,   DEPTH_RGB};
    Rig *const rig = open_rig(row ? "screen" : "xterm", (Size){.columns = 48, .rows = 14});
    for (int i = 0; i < COUNT_OF(DEPTHS); i++)
        expect_frames(rig, DEPTHS[i], 10);
    close_rig(rig);
}

/* Each frame is also many times what the sink holds. */
TEST_EACH(a_large_screen_has_more_pairs_than_a_short_can_number, 2)
{
    static const Size SIZES[] = {{400, 100}, {SURFACE_COLUMNS_MAX, 10}};
    Rig *const rig = open_rig("xterm", SIZES[row]);
    expect_frames(rig, DEPTH_RGB, 3);
    close_rig(rig);
}

TEST_EACH(a_terminal_unlike_xterm_gets_its_colours_through_its_own_entry, 2)
{
    harness_require(scratch_has_program("tic"), "tic");
    scratch_write("odd.ti", "odd|no hpa,\n hpa@, use=xterm-256color,\n"
                            "odd8|no hpa or bce,\n hpa@, bce@, use=xterm,\n");
    /* Some builds look in a folder named by the first letter's code. */
    EXPECT(scratch_run("tic -o . odd.ti && { [ -d 6f ] || ln -s o 6f; }").status == 0);
    setenv("TERMINFO", ".", true);
    Rig *const rig = open_rig(row ? "odd8" : "odd", (Size){.columns = 48, .rows = 14});
    ck_assert_int_eq(rig->type.depth_max, row ? DEPTH_8 : DEPTH_256);
    expect_frames(rig, rig->type.depth, 6);
    expect_frames(rig, DEPTH_MONO, 2);
    expect_frames(rig, rig->type.depth, 2);
    close_rig(rig);
}

TEST(the_pair_table_grows_with_the_screen_and_not_with_time)
{
    enum { CELLS = 1000 };
    PairTable table = pairs_new(CELLS, 1 << 20);
    bool is_new = false;
    for (uint32_t colour = 0; colour < 50 * CELLS; colour++) {
        const int cell = (int)(colour % CELLS);
        const int pair = pairs_find(&table, (Colours){.text = colour}, &is_new);
        EXPECT(is_new && pair > 0 && pair <= 6 * CELLS && pair != table.shown[cell]);
        pairs_show(&table, cell, pair);
        if (cell == CELLS - 1)
            pairs_settle(&table);
    }
    pairs_free(&table);
}

TEST(a_full_pair_table_takes_no_pair_that_is_still_on_the_screen)
{
    PairTable table = pairs_new(1, 2);
    bool is_new = false;
    pairs_show(&table, 0, pairs_find(&table, (Colours){.text = 1}, &is_new));
    pairs_show(&table, 0, 0);
    ck_assert_int_eq(pairs_find(&table, (Colours){.text = 2}, &is_new), 0);
    pairs_settle(&table);
    ck_assert_int_eq(pairs_find(&table, (Colours){.text = 2}, &is_new), 1);
    pairs_free(&table);
}
