/* The output filter says the same as curses, in no more bytes. */
#include <stdlib.h>
#include <vterm.h>

#include "core/geometry.h"
#include "core/rng.h"
#include "support/harness.h"
#include "term/filter.h"

#define CSI "\033["

/* Also holds the filter to its bound on length. */
static const char *filtered(OutputFilter *filter, const char *in)
{
    const size_t bound = filter_room(filter, strlen(in));
    char *const out = scratch_zeroed(4 * bound);
    const size_t length = filter_output(filter, in, strlen(in), out);
    ck_assert_uint_le(length, bound);
    out[length] = '\0';
    return out;
}

/* With ^ for Esc, so that a failure does not act on the terminal that shows it. */
static const char *visible(const char *bytes)
{
    char *const copy = memcpy(scratch_zeroed(strlen(bytes) + 1), bytes, strlen(bytes));
    for (char *escape = copy; (escape = strchr(escape, '\033'));)
        *escape = '^';
    return copy;
}

static const struct {
    const char *in, *out;
} CASES[] = {
    {"", ""},
    {"plain ▀ text", "plain ▀ text"},
    /* A colour goes once, and only when something shows it. */
    {CSI "38;5;231m" CSI "48;5;16mx", CSI "38;5;231;48;5;16mx"},
    {CSI "31m" CSI "42mx" CSI "31m" CSI "43my", CSI "31;42mx" CSI "43my"},
    {CSI "31m" CSI "32mx" CSI "33m", CSI "32mx"},
    {CSI "31m" CSI "42m " CSI "Kx", CSI "42m " CSI "K" CSI "31mx"},
    {CSI "91m" CSI "104mx", CSI "91;104mx"},
    {CSI "38;2;255;255;255m" CSI "48;2;100;100;100mx" CSI "38;2;255;255;255m" CSI
         "48;2;100;100;101my",
     CSI "38;2;255;255;255;48;2;100;100;100mx" CSI "48;2;100;100;101my"},
    /* Every form of reset. */
    {CSI "31m" CSI "42mx\033(B" CSI "m" CSI "31m" CSI "42my", CSI "31;42mxy"},
    {CSI "31mx" CSI "39;49my", CSI "31mx" CSI "my"},
    {CSI "31m" CSI "42mx" CSI "0;10m\017" CSI "42my", CSI "31;42mx" CSI "39my"},
    /* A repeat must follow its character at once. */
    {CSI "31m" CSI "42m " CSI "6bx", CSI "42m " CSI "6b" CSI "31mx"},
    /* A row is named only if it is unknown, above, or more than two below. */
    {CSI "5;9Hx" CSI "5;20Hy", CSI "5;9Hx" CSI "20Gy"},
    {CSI "5;9Hx" CSI "7;1Hy" CSI "8dz", CSI "5;9Hx\n\n\ry\nz"},
    {CSI "5;9Hx" CSI "8;2Hy" CSI "7;2Hz", CSI "5;9Hx" CSI "8;2Hy" CSI "7;2Hz"},
    {CSI "5;9Hx" CSI "Ay" CSI "5;2Hz", CSI "5;9Hx" CSI "Ay" CSI "5;2Hz"},
    {CSI "5;9Hx\033My" CSI "5;2Hz", CSI "5;9Hx\033My" CSI "5;2Hz"},
    {CSI "5;9Hx\r\n" CSI "3C" CSI "5;2Hy", CSI "5;9Hx" CSI "2Gy"},
    {CSI "1P" CSI "11P", CSI "P" CSI "11P"},
};

TEST_EACH(the_filter_shortens_what_it_knows_and_passes_the_rest, COUNT_OF(CASES))
{
    ck_assert_str_eq(visible(filtered(&(OutputFilter){0}, CASES[row].in)), visible(CASES[row].out));
}

TEST(the_filter_remembers_colours_and_the_row_between_frames)
{
    OutputFilter filter = {0};
    filtered(&filter, CSI "3;3H" CSI "31m" CSI "42mx" CSI "m");
    ck_assert_str_eq(visible(filtered(&filter, CSI "3;9H" CSI "31m" CSI "42my" CSI "44m")),
                     "^[9Gy");
    ck_assert_str_eq(visible(filtered(&filter, "z")), "^[44mz");
}

TEST_EACH(the_filter_writes_the_colours_of_a_pair, 3)
{
    static const Depth DEPTHS[] = {DEPTH_8, DEPTH_256, DEPTH_RGB};
    static const char *const WANTED[] = {"^[31;42mx^[37my^[40m ",
                                         "^[38;5;1;48;5;2mx^[38;5;7my^[48;5;0m ",
                                         "^[38;2;0;0;1;48;2;0;0;2mx^[38;2;0;0;7my^[48;2;0;0;0m "};
    Pair pairs[] = {{.colours = {3, 0}}, {.colours = {1, 2}}, {.colours = {7, 2}}};
    const PairTable table = {.pairs = pairs, .capacity = COUNT_OF(pairs)};
    OutputFilter filter = {.pairs = &table, .depth = DEPTHS[row]};
    ck_assert_str_eq(visible(filtered(&filter, CSI "1px" CSI "2py" CSI "39;49m ")), WANTED[row]);
}

TEST(swapped_colours_are_sent_as_reverse_video_which_ends_before_erasing)
{
    Pair pairs[] = {
        {.colours = {0, 0}}, {.colours = {1, 2}}, {.colours = {2, 1}}, {.colours = {3, 1}}};
    const PairTable table = {.pairs = pairs, .capacity = COUNT_OF(pairs)};
    OutputFilter filter = {.pairs = &table, .depth = DEPTH_256};
    ck_assert_str_eq(visible(filtered(&filter, CSI "1px" CSI "2py" CSI "4b" CSI "3pz" CSI "K")),
                     "^[38;5;1;48;5;2mx^[7my^[4b^[48;5;3mz^[27;48;5;1m^[K");
}

/* A reset takes three bytes, and naming a default colour takes more. */
TEST_EACH(resets_do_not_make_the_filter_s_output_outgrow_its_input, 3)
{
    static const char *const ROUNDS[] = {
        CSI "31m" CSI "41mx" CSI "mx",
        CSI "31mx" CSI "m" CSI "42m x" CSI "31mx" CSI "m" CSI "41m x",
        CSI "41mx" CSI "m" CSI "32m x" CSI "41mx" CSI "m" CSI "31m x",
    };
    const char *in = "";
    for (int i = 0; i < 100; i++)
        in = scratch_format("%s%s", in, ROUNDS[row]);
    ck_assert_uint_le(strlen(filtered(&(OutputFilter){0}, in)), strlen(in));
}

enum { COLUMNS = 24, ROWS = 8, RUN_MAX = 4 };

/* Random output that, like curses', neither wraps nor scrolls. */
typedef struct {
    Rng rng;
    FILE *out;
    VTerm *terminal; /* which has had all of it so far */
} Writer;

static VTerm *new_terminal(void)
{
    VTerm *const terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    return terminal;
}

static VTermPos cursor_of(VTerm *terminal)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &cursor);
    return cursor;
}

static void put(Writer *writer, const char *bytes)
{
    fputs(bytes, writer->out);
    vterm_input_write(writer->terminal, bytes, strlen(bytes));
}

static void put_colour(Writer *writer)
{
    static const char *const CODES[] = {"31", "32", "39",   "91",   "38;5;16", "38;5;231",
                                        "41", "42", "49",   "104",  "48;5;16", "48;5;231",
                                        "",   "0",  "0;10", "39;49"};
    put(writer, scratch_format(CSI "%sm", CODES[rng_below(&writer->rng, COUNT_OF(CODES))]));
}

static void put_jump(Writer *writer)
{
    const int row = 1 + rng_below(&writer->rng, ROWS);
    put(writer, scratch_format(CSI "%d;%dH", row, 1 + rng_below(&writer->rng, COLUMNS)));
}

static void put_step(Writer *writer)
{
    static const char *const STEPS[] = {"\r",     "\b",     CSI "H",  CSI "A",  CSI "2B", CSI "3C",
                                        CSI "2D", CSI "7G", CSI "2d", CSI "4d", CSI "8d"};
    const int row = cursor_of(writer->terminal).row;
    if (rng_chance(&writer->rng, 0.2) && row > 0 && row < ROWS - 1)
        put(writer, rng_chance(&writer->rng, 0.7) ? "\n" : "\033M");
    else
        put(writer, STEPS[rng_below(&writer->rng, COUNT_OF(STEPS))]);
}

static void put_erasure(Writer *writer)
{
    static const char *const ERASURES[] = {CSI "K",  CSI "1K", CSI "3X", CSI "1P",
                                           CSI "2P", CSI "2@", CSI "J",  "\033(B"};
    put(writer, ERASURES[rng_below(&writer->rng, COUNT_OF(ERASURES))]);
}

static void put_text(Writer *writer)
{
    static const char *const GLYPHS[] = {" ", " ", "x", "m", "H", "▀", "é"};
    const int room = COLUMNS - cursor_of(writer->terminal).col;
    const int length = min_int(1 + rng_below(&writer->rng, RUN_MAX), room);
    for (int i = 0; i < length; i++)
        put(writer, GLYPHS[rng_below(&writer->rng, COUNT_OF(GLYPHS))]);
    /* Terminals differ on where the last column leaves the cursor, so curses says where to go. */
    if (length == room)
        put_jump(writer);
}

/* The caller frees it. */
static char *random_frame(Writer *writer)
{
    static void (*const PARTS[])(Writer *) = {put_colour, put_colour, put_text,   put_text,
                                              put_jump,   put_step,   put_erasure};
    char *frame = NULL;
    size_t length = 0;
    writer->out = memory_checked(open_memstream(&frame, &length));
    for (int parts = rng_below(&writer->rng, 40); parts > 0; parts--)
        PARTS[rng_below(&writer->rng, COUNT_OF(PARTS))](writer);
    fclose(writer->out);
    return frame;
}

static VTermScreenCell cell_of(VTerm *terminal, VTermPos position)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal), position, &cell);
    return cell;
}

/* A blank shows no text colour. */
static bool look_alike(VTermScreenCell first, VTermScreenCell second)
{
    const bool blank = first.chars[0] == 0 || first.chars[0] == ' ';
    return first.chars[0] == second.chars[0] && vterm_color_is_equal(&first.bg, &second.bg) &&
           (blank || vterm_color_is_equal(&first.fg, &second.fg));
}

static bool show_the_same(VTerm *first, VTerm *second)
{
    for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
        const VTermPos position = {.row = cell / COLUMNS, .col = cell % COLUMNS};
        if (!look_alike(cell_of(first, position), cell_of(second, position)))
            return false;
    }
    return vterm_pos_cmp(cursor_of(first), cursor_of(second)) == 0;
}

TEST_EACH(filtered_and_unfiltered_output_give_the_same_screen, 4)
{
    Writer writer = {.rng = {(uint64_t)row}, .terminal = new_terminal()};
    VTerm *const behind_filter = new_terminal();
    OutputFilter filter = {0};
    for (int i = 0; i < 2000; i++) {
        char *const frame = random_frame(&writer);
        const char *const shortened = filtered(&filter, frame);
        vterm_input_write(behind_filter, shortened, strlen(shortened));
        ck_assert_msg(show_the_same(writer.terminal, behind_filter), "frame %d:\n%s\nbecame:\n%s",
                      i, visible(frame), visible(shortened));
        free(frame);
    }
    vterm_free(writer.terminal);
    vterm_free(behind_filter);
}
