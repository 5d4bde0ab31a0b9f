#include "play/help.h"

#include "base/memory.h"
#include "draw/panel.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "ui/keys.h"

enum { COLUMNS = 44, ROWS = 12, AIRY_ROWS = 21, HALF = COLUMNS / 2 };

typedef struct {
    Screen screen;
    int page;
} Help;

/* Where the window is tall enough, the lines are spaced out. */
static int line_at(Area area, int index)
{
    return area.row + index * (area.rows == AIRY_ROWS ? 2 : 1);
}

static void paint_keys(Canvas *canvas, Area area)
{
    static const char *const KEYS[][2] = {
        {"← →  A D  H L", "move; or use the mouse"},
        {", .", "nudge"},
        {"↓  S", "stop the paddle"},
        {"Space  ↑  W  click", "serve, flap"},
        {"P  Enter  Esc", "pause"},
        {"?", "this help"},
        {"Q", "quit"},
        {"Ctrl-L", "redraw"},
        {"Ctrl-Z", "suspend"},
        {"Ctrl-C", "save and quit at once"},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        canvas_text(canvas, area.column, line_at(area, i), KEYS[i][0], PEN_HEADING);
        canvas_text(canvas, area.column + HALF - 1, line_at(area, i), KEYS[i][1], PEN_TEXT);
    }
}

static void paint_pickups(Canvas *canvas, Area area)
{
    for (int i = 0; i < PICKUP_COUNT - 1; i++) {
        const Pickup pickup = (Pickup)(i + 1);
        const int column = area.column + i / 6 * HALF;
        const int row = line_at(area, 1 + i % 6);
        court_art_pickup(canvas, column, row, 3, pickup);
        canvas_text(canvas, column + 4, row, PICKUPS[pickup].effect, PEN_TEXT);
    }
    canvas_text(canvas, area.column, line_at(area, 8), "Dodge the ones marked with !", PEN_FAINT);
    canvas_text(canvas, area.column, line_at(area, 9), "Quick hits in a row multiply the score.",
                PEN_FAINT);
}

static void paint_bricks(Canvas *canvas, Area area)
{
    static const struct {
        Brick brick;
        const char *text;
    } BRICKS[] = {
        {{BRICK_PLAIN, 1, BRICK_BLUE, 0}, "one hit"},
        {{BRICK_PLAIN, 2, BRICK_BLUE, 0}, "two hits"},
        {{BRICK_PLAIN, 3, BRICK_BLUE, 0}, "three hits"},
        {{BRICK_EXPLOSIVE, 1, BRICK_RED, 0}, "explodes, and sets others off"},
        {{BRICK_HEALING, 2, BRICK_GREEN, 0}, "heals unless you are quick"},
        {{BRICK_GROWING, 1, BRICK_CYAN, 0}, "grows new bricks when it breaks"},
        {{BRICK_WALL, 1, BRICK_SLATE, 0}, "only a piercing ball breaks it"},
        {{BRICK_BUMPER, 1, BRICK_TAN, 0}, "a wall that rebounds at random"},
        {{BRICK_UNBREAKABLE, 1, BRICK_MAGENTA, 0}, "nothing breaks it"},
    };
    for (int i = 0; i < COUNT_OF(BRICKS); i++) {
        brick_art_paint(canvas, rect_of_cells(area.column, line_at(area, i), 4, 1),
                        BRICKS[i].brick);
        canvas_text(canvas, area.column + 6, line_at(area, i), BRICKS[i].text, PEN_TEXT);
    }
    canvas_text(canvas, area.column + 6, line_at(area, COUNT_OF(BRICKS)), "and some hide until hit",
                PEN_FAINT);
}

static const struct {
    const char *title;
    void (*paint)(Canvas *canvas, Area area);
} PAGES[] = {
    {"HELP: keys", paint_keys}, {"HELP: pickups", paint_pickups}, {"HELP: bricks", paint_bricks}};

static void paint(Screen *screen, Canvas *canvas)
{
    const int page = ((const Help *)screen)->page;
    const Area area =
        panel_centred(canvas, COLUMNS, canvas->rows >= AIRY_ROWS + 2 ? AIRY_ROWS : ROWS);
    panel_paint(canvas, area, PAGES[page].title);
    PAGES[page].paint(canvas, area);
    char footer[64];
    snprintf(footer, sizeof footer, "◂ %d/%d ▸ · Esc closes", page + 1, COUNT_OF(PAGES));
    canvas_text_centred(canvas, area_rect(area), area.row + area.rows - 1, footer, PEN_FAINT);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Help *const help = (Help *)screen;
    const int key = input_key(input);
    const bool clicked = input->kind == INPUT_MOUSE_PRESSED;
    if (keys_leave(key) || key == '?' || key == ' ' || key == INPUT_ENTER ||
        (clicked && help->page == COUNT_OF(PAGES) - 1))
        screen_close(screen);
    help->page = wrap_int(help->page + keys_horizontal(key) + clicked, COUNT_OF(PAGES));
    return REACT_REDRAW;
}

void help_open(App *app)
{
    static const ScreenType HELP = {
        .size = sizeof(Help), .see_through = true, .input = take_input, .paint = paint};
    screen_open(app, &HELP);
}
