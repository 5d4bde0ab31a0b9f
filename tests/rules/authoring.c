/* The editor's palette, tools and forms, in simulated time. */
#include <stdlib.h>

#include "base/text.h"
#include "core/rng.h"
#include "editor/state.h"
#include "levels/lvl.h"
#include "support/headless.h"

/* Five columns, with the cursor in the first. */
#define SMALL "level:\n0,30,0,96,10,\n"

static Headless *edit(const char *text)
{
    scratch_write("p.lvl", text);
    return headless_start("edit p.lvl");
}

static const char *saved(Headless *headless)
{
    PRESS_TO_SHOW(headless, "s", "Saved");
    return scratch_read("p.lvl");
}

static Editor *editor_of(Headless *headless)
{
    Screen *screen = headless->app.screens.top;
    while (screen->below)
        screen = screen->below;
    return (Editor *)screen;
}

/* Each brick's colour, with | after a row. */
static const char *picture(Headless *headless)
{
    const Grid grid = level_grid(document_level(&editor_of(headless)->document));
    const char *text = "";
    for (int place = 0; place < grid_places(&grid); place++) {
        const Brick brick = grid.bricks[place];
        text = scratch_format("%s%c%s", text, brick.kind ? BRICK_COLOUR_LETTERS[brick.colour] : '-',
                              (place + 1) % grid.columns ? "" : "|");
    }
    return text;
}

static void mouse(Headless *headless, int code, int column, int row, char end)
{
    headless_press(headless, scratch_format("\033[<%d;%d;%d%c", code, column + 1, row + 1, end));
}

static void drag(Headless *headless, int button, Vec from, Vec to)
{
    mouse(headless, button, (int)from.x, (int)from.y / 2, 'M');
    mouse(headless, 32 + button, (int)to.x, (int)to.y / 2, 'M');
    mouse(headless, button, (int)to.x, (int)to.y / 2, 'm');
}

static Vec pixel_of(Headless *headless, double x, double y)
{
    headless_screen(headless);
    return viewport_point(&editor_of(headless)->view, (Vec){x, y});
}

static const char *repeated(const char *key, int times)
{
    const char *keys = "";
    for (int i = 0; i < times; i++)
        keys = scratch_format("%s%s", keys, key);
    return keys;
}

static const char *const FIGURES[][2] = {
    {"2 " RIGHT RIGHT DOWN DOWN " ", "RG---|BR---|--R--|"},
    {"m2 " DOWN DOWN " ", "RG--R|R---R|R---R|"},
    {"2 " RIGHT "x", "-----|B----|"},
    {"3" RIGHT " " RIGHT RIGHT DOWN DOWN " ", "BRRR-|BR-R-|-RRR-|"},
    {"4" RIGHT " " RIGHT RIGHT DOWN DOWN " ", "BRRR-|BRRR-|-RRR-|"},
    {"5 ", "RG---|R----|"},
    {"6 " RIGHT DOWN "  " RIGHT DOWN " ", "-----|-BG--|-B---|"},
    {"6 " RIGHT DOWN " o" RIGHT RIGHT RIGHT " ", "BG-BG|B--B-|"},
    {"6 " RIGHT DOWN " o" DOWN " ", "BG---|BG---|B----|"},
    {"6 " RIGHT " " LEFT " " RIGHT RIGHT RIGHT RIGHT " ", "---BG|B----|"}, /* stops at the edge */
    {"6 " DOWN " x", "-G---|"},
};

TEST_EACH(each_figure_is_one_step_to_undo, COUNT_OF(FIGURES))
{
    Headless *const editor = edit(SMALL "BG---\nB\n");
    ck_assert_str_eq(picture(headless_press(editor, FIGURES[row][0])), FIGURES[row][1]);
    ck_assert_str_eq(picture(headless_press(editor, "u")), "BG---|B----|");
    PRESS_TO_SHOW(editor, "u", "Nothing to undo");
}

TEST(escape_drops_a_preview_and_a_copy_goes_to_another_level)
{
    Headless *const editor = edit(SMALL "BG---\n" SMALL "----Y\n");
    PRESS_TO_SHOW(editor, "4 " RIGHT RIGHT DOWN, "6 to break");
    PRESS_TO_SHOW(editor, ESCAPE, "2 to break");
    headless_press(editor, "6" UP LEFT " " LEFT " o. ");
    ck_assert_str_eq(picture(editor), "BG--Y|");
}

TEST(the_mouse_selects_and_then_moves_with_one_button_and_copies_with_the_other)
{
    Headless *const editor = headless_press(edit(SMALL "BG---\n"), "6");
    drag(editor, 0, pixel_of(editor, 48, 35), pixel_of(editor, 144, 35));
    drag(editor, 0, pixel_of(editor, 48, 35), pixel_of(editor, 144, 35));
    ck_assert_str_eq(picture(editor), "-BG--|");
    drag(editor, 2, pixel_of(editor, 144, 35), pixel_of(editor, 336, 35));
    ck_assert_str_eq(picture(editor), "-BGBG|");
}

static const Size WINDOWS[] = {{40, 14}, {76, 23}, {80, 24}, {132, 29}, {200, 48}, {400, 100}};

TEST_EACH(every_swatch_is_in_the_palette_and_takes_a_click, COUNT_OF(WINDOWS))
{
    Headless *const headless = edit(SMALL "B\n");
    const Editor *const editor = editor_of(headless);
    const Palette *const palette = &editor->palette;
    headless_resize(headless, WINDOWS[row].columns, WINDOWS[row].rows);
    headless_screen(headless_press(headless, row == 0 ? "\t" : ""));
    for (const Swatch *swatch = palette->swatches; swatch < palette->swatches + palette->count;
         swatch++) {
        const Area area = swatch->area;
        EXPECT(area_holds(palette->area, area.column + area.columns - 1, area.row));
        if (swatch->value == 5)
            mouse(headless, 0, area.column + 1, area.row, 'M');
    }
    EXPECT(editor->tool == TOOL_SELECT && editor->brush.kind == BRICK_HEALING &&
           editor->brush.hits == 2 && editor->brush.colour == BRICK_BLUE &&
           editor->brush.pickup == PICKUP_SLOW);
}

TEST(arrows_space_and_enter_put_a_pickup_in_an_empty_place)
{
    Headless *const editor = edit(SMALL "B\n");
    headless_press(editor, RIGHT "\r" UP UP "\r" UP RIGHT " ");
    headless_press(editor, repeated(LEFT, 11 + 1 + 11));
    headless_press(editor, "\r ");
    EXPECT_WITHIN(saved(editor), "-(N)");
}

TEST(a_pack_is_signed_and_that_can_be_undone)
{
    Headless *const editor = edit("pack: Old\n" SMALL "B\n");
    headless_press(editor, "w\r" RIGHT " Towers\r" DOWN "\rZoë\r" DOWN RIGHT RIGHT DOWN
                           "\rThe end.\r" DOWN "\r");
    const char *const text = saved(editor);
    EXPECT(strstr(text, "pack: Old Towers\n") && strstr(text, "author: Zoë\n") &&
           strstr(text, "world: reef\n") && strstr(text, "ending: The end.\n"));
    EXPECT_WITHIN(saved(headless_press(editor, "uuuuu")), "pack: Old\n");
    EXPECT(!strstr(scratch_read("p.lvl"), "author"));
}

TEST(every_setting_of_a_level_reaches_the_file)
{
    Headless *const editor = edit("level:\nB\n");
    headless_press(editor, "l\rT\r" DOWN "\rA\r" DOWN "\rS\r" DOWN LEFT);
    static const int NUMBERS[] = {45, 20, 12, 3, 11, 22, 600, 400, 380};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        headless_press(editor, scratch_format(DOWN "\r%d\r", NUMBERS[i]));
    static const char *const LINES[] = {"level: T\n",    "author: A\n",   "story: S\n",
                                        "par: 45\n",     "world: aurora", "field: 600,400,380\n",
                                        "11,22,3,20,12,"};
    const char *const text = saved(headless_press(editor, DOWN "\r"));
    for (int i = 0; i < COUNT_OF(LINES); i++)
        EXPECT_WITHIN(text, LINES[i]);
}

static const struct {
    int row;
    const char *keys, *message;
} REFUSED[] = {
    {4, LEFT, "the par must be a whole number from"},
    {4, "\rsoon\r", "type a whole number"},
    {5, RIGHT, "this brick is outside the field"},
    {6, "\r2\r", "these bricks are too small"},
    {9, "\r290\r", "in the paddle's lane"},
    {10, "\r999999999\r", "the field's width must be"},
    {12, "\r130\r", "creature 1 would leave the field"},
    {13, "\r" DOWN "\rA name that goes on for more bytes than there is room for\r",
     "than 47 bytes"},
    {13, "\r" UP UP UP "\r", "only one hit left"},
    {13, "\r" DOWN DOWN "\r" LEFT UP "x\r", "this row of the shape is empty"},
};

TEST_EACH(a_bad_value_gets_the_reader_s_message_and_changes_nothing, COUNT_OF(REFUSED))
{
    Headless *const editor = edit("level:\nboss: 240,200,1,Dot\nshape: R\n0,30,0,96,10,\nB---B\n");
    headless_press(editor, scratch_format("l%s", repeated(DOWN, REFUSED[row].row)));
    headless_press(editor, REFUSED[row].keys);
    SHOWS(editor, REFUSED[row].message);
    ck_assert_int_eq(editor_of(editor)->document.edit_count, 0);
}

TEST(a_boss_is_placed_named_shaped_and_given_stages)
{
    Headless *const editor = edit("level:\n0,100,0,480,10,\nB\n");
    headless_press(editor, "7 b" DOWN "\rMoth\r" DOWN);
    PRESS_TO_SHOW(editor, "\r.", "The Moth");
    headless_press(editor, ",m" RIGHT RIGHT RIGHT "c \r" DOWN DOWN DOWN DOWN "\r90\r");
    headless_press(editor, DOWN DOWN DOWN RIGHT RIGHT DOWN DOWN RIGHT DOWN "\r" ESCAPE);
    headless_press(editor, " " DOWN LEFT " ");
    EXPECT_WITHIN(saved(editor), "boss: 230,115,20,Moth\n"
                                 "shape: ..MMMM..\nshape: .MWMMWM.\nshape: Om.mm.mO\n"
                                 "move: 90,0,8\nattack: aim,4\ndrops: wide\nhurt: 10\n");
}

TEST(a_creature_that_outgrows_its_corner_is_moved_in)
{
    Headless *const editor = edit("level:\ncreature: 20,15,1\nB\n");
    PRESS_TO_SHOW(editor, "l" UP UP "\r" DOWN "\r.\r", "CREATURE");
    const Creature *const creature =
        document_level(&editor_of(editor)->document)->movers->creatures;
    EXPECT(creature->shape.columns > 6 && creature->x > 20 && creature->x < 120);
}

TEST(portals_and_sliding_rows_are_placed_dragged_and_removed)
{
    Headless *const editor = edit("level:\n0,100,0,480,10,\nB\n");
    PRESS_TO_SHOW(editor, "7 p ", "the portal's ends touch");
    headless_press(editor, UP UP UP UP UP " " DOWN DOWN DOWN DOWN DOWN LEFT LEFT LEFT LEFT);
    headless_press(editor, " s" DOWN DOWN " " ESCAPE);
    EXPECT_WITHIN(saved(editor), "slide: 1,3,30,6\nportal: 240,105,240,55\n");
    drag(editor, 0, pixel_of(editor, 240, 55), pixel_of(editor, 60, 200));
    const Portal *const portal = document_level(&editor_of(editor)->document)->movers->portals;
    EXPECT(portal->x[0] == 240 && abs(portal->x[1] - 60) <= 10 && abs(portal->y[1] - 200) <= 20);
    EXPECT(!strstr(saved(headless_press(editor, "x")), "portal"));
}

TEST(the_autopilot_s_report_counts_what_lightning_took)
{
    PRESS_TO_SHOW(edit(TEN_POINTS), "a", "take 1 brick.");
}

static void expect_same_level(const Level *level, const Level *read)
{
    EXPECT(level_identity(level) == level_identity(read));
    EXPECT(level->columns == read->columns && level->rows == read->rows);
    EXPECT(level->world == read->world && level->par == read->par);
    EXPECT(strcmp(level->title, read->title) == 0 && strcmp(level->author, read->author) == 0 &&
           strcmp(level->story, read->story) == 0);
    for (int i = 0; level->movers && i < level->movers->creature_count; i++) {
        const Creature *const one = &level->movers->creatures[i];
        const Creature *const other = &read->movers->creatures[i];
        EXPECT(memcmp(&one->shape, &other->shape, sizeof(Shape)) == 0 &&
               memcmp(one->behaviours, other->behaviours, sizeof one->behaviours) == 0);
    }
}

static void expect_to_read_back(const Pack *pack)
{
    char *text = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&text, &length);
    lvl_write(out, pack);
    fclose(out);
    Pack read = pack_new();
    Error error;
    if (!lvl_read(text, "saved", &read, &error))
        ck_abort_msg("%s", error.message);
    EXPECT(read.count == pack->count && read.world == pack->world);
    EXPECT(strcmp(read.title, pack->title) == 0 && strcmp(read.author, pack->author) == 0 &&
           strcmp(read.ending, pack->ending) == 0);
    for (int i = 0; i < pack->count; i++)
        expect_same_level(&pack->levels[i], &read.levels[i]);
    pack_free(&read);
    free(text);
}

static const char PICK_UPWARDS[] = "\t" UP UP UP UP UP UP "\r";

static const char *any_of(Rng *rng, const char *const *texts, int count)
{
    return texts[rng_below(rng, count)];
}

/* A few things that an author might do in one go. They may leave a form or a question open. */
static const char *random_keys(Rng *rng)
{
    static const char *const OPENINGS[] = {"l", "l",   "l",   "l" UP UP "\r",    "l" UP UP "\r",
                                           "w", "7 b", "7 c", "7 c" DOWN "\r.. "};
    static const char *const VALUES[] = {
        LEFT,         RIGHT,      "\r2\r",  "\r\r",       "\r0\r",    "\r1\r",
        "\r8\r",      "\r-40\r",  "\r60\r", "\r200\r",    "\r300\r",  "\r1280\r",
        "\r;é: 日\r", "\r\025\r", "\r,|\r", "\r\"a\",\r", "\r3 b \r", "\r\u00a0a\u00a0\r"};
    static const char *const IN_FIELD[] = {" ", " ", " ", "x", "o", "k", "c", "p",         "m",
                                           "u", "r", "n", "y", "d", ".", "<", PICK_UPWARDS};
    static const char *const ARROWS[] = {UP, DOWN, DOWN, LEFT, RIGHT, RIGHT};
    const int roll = rng_below(rng, 10);
    const char *const walk = repeated(any_of(rng, ARROWS, COUNT_OF(ARROWS)), rng_below(rng, 6));
    if (roll == 0)
        return scratch_format("7 %c%s ", rng_chance(rng, 0.5) ? 'p' : 's', walk);
    if (roll < 5)
        return scratch_format("%d %s%s", 1 + rng_below(rng, TOOL_COUNT), walk,
                              any_of(rng, IN_FIELD, COUNT_OF(IN_FIELD)));
    const char *const opening = any_of(rng, OPENINGS, COUNT_OF(OPENINGS));
    const char *const way = repeated(DOWN, rng_below(rng, 13));
    return scratch_format("%s%s%s", opening, way, any_of(rng, VALUES, COUNT_OF(VALUES)));
}

/* Without painting, which would take most of the time. Enter in the field would lead to the menu,
 * and from there out of the editor. */
static void type_in_editor(Headless *headless, const char *keys)
{
    Editor *const editor = editor_of(headless);
    Input inputs[DECODER_INPUTS_MAX];
    for (; *keys; keys++) {
        const int count =
            decoder_feed(&headless->decoder, (unsigned char)*keys, headless->now, inputs);
        if (count > 0 && !(screen_is_top(&editor->screen) && strchr("\rsa", *keys)))
            headless->client.input(&headless->app, &inputs[0]);
    }
    headless_screen(headless);
    screen_close_above(&editor->screen);
    screen_settle(&headless->app.screens);
}

/* RANDOM_PLAY_SEED chooses other edits. */
TEST_EACH(whatever_the_editor_makes_reads_back_the_same_and_undoes_to_the_start, 4)
{
    const char *const chosen = getenv("RANDOM_PLAY_SEED");
    Rng rng = {(uint64_t)(chosen ? strtoull(chosen, NULL, 10) << 8 : 0) + (uint64_t)row};
    Headless *const headless = edit("level:\nR\n");
    Document *const document = &editor_of(headless)->document;
    const uint64_t start = pack_identity(&document->pack);
    headless_resize(headless, 40, 14);
    for (int i = 0; i < 200; i++) {
        type_in_editor(headless, random_keys(&rng));
        expect_to_read_back(&document->pack);
    }
    EXPECT(document->revision > 40);
    while (document_undo(document))
        continue;
    EXPECT(pack_identity(&document->pack) == start && !*document->pack.author);
}
