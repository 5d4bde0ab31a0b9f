#include "play/help.h"

#include <assert.h>

#include "base/memory.h"
#include "ui/keys.h"

enum { COLUMNS = 48, ROWS = 11, AIRY_ROWS = 20, PAGES_MAX = 16 };

typedef struct {
    Screen screen;
    const Legend *pages[PAGES_MAX];
    int page_count, page;
} Help;

static void paint_keys(const Settings *settings, Canvas *canvas, Area area, int spacing)
{
    static const struct {
        const char *fixed;
        Control bound[2];
        const char *meaning;
    } LINES[] = {
        {"← → ", {CONTROL_LEFT, CONTROL_RIGHT}, "move; or the mouse"},
        {"", {CONTROL_NUDGE_LEFT, CONTROL_NUDGE_RIGHT}, "nudge"},
        {"↓ ", {CONTROL_DOWN}, "stop the paddle"},
        {"Space ↑ click ", {CONTROL_UP}, "serve, flap"},
        {"Enter Esc ", {CONTROL_PAUSE}, "pause; or click ≡"},
        {"", {CONTROL_HELP}, "this help"},
        {"", {CONTROL_QUIT}, "quit"},
        {"Ctrl-L", {0}, "redraw"},
        {"Ctrl-Z", {0}, "suspend"},
        {"Ctrl-C", {0}, "save and quit now"},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const int row = area.row + spacing * i;
        int column = canvas_text(canvas, area.column, row, LINES[i].fixed, PEN_HEADING);
        char name[KEY_NAME_BYTES];
        for (int j = 0; j < 2 && LINES[i].bound[j] != CONTROL_NONE; j++)
            column = canvas_text(canvas, column, row,
                                 keys_name(settings->keys[LINES[i].bound[j]], name), PEN_HEADING) +
                     1;
        canvas_text(canvas, area.column + area.columns / 2, row, LINES[i].meaning, PEN_TEXT);
    }
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Help *const help = (const Help *)screen;
    const Legend *const page = help->pages[help->page];
    const bool is_airy = canvas->rows >= AIRY_ROWS + 3;
    const Panel panel =
        panel_with_heading(canvas, panel_widened(canvas, COLUMNS), is_airy ? AIRY_ROWS : ROWS);
    const int margin = max_int(panel.inside.columns - COLUMNS, 0) / 2;
    Area area = panel.inside;
    area.column += margin;
    area.columns -= 2 * margin;
    char text[64];
    snprintf(text, sizeof text, "HELP: %s", page->title);
    panel_paint(canvas, panel, text, HUE_CYAN);
    if (page->paint)
        page->paint(canvas, area, is_airy ? 2 : 1);
    else
        paint_keys(&screen->app->settings, canvas, area, is_airy ? 2 : 1);
    snprintf(text, sizeof text, " ◂ %d/%d ▸ · Esc closes ", help->page + 1, help->page_count);
    canvas_text_centred(canvas, area_rect(area), area.row + area.rows, text, PEN_FAINT);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Help *const help = (Help *)screen;
    const int key = input_key(input);
    const bool clicked = input->kind == INPUT_MOUSE_PRESSED;
    if (keys_leave(input) || input_control(input) == CONTROL_HELP || key == ' ' ||
        key == INPUT_ENTER || (clicked && help->page == help->page_count - 1))
        screen_close(screen);
    help->page = wrap_int(help->page + keys_horizontal(input) + clicked, help->page_count);
    return REACT_REDRAW;
}

static bool has_page(const Help *help, const Legend *legend)
{
    for (int i = 0; i < help->page_count; i++)
        if (help->pages[i]->paint == legend->paint)
            return true;
    return false;
}

/* A page that several games share is added once. */
static void add_pages(Help *help, const Legend *legends)
{
    for (; legends && legends->title; legends++) {
        if (has_page(help, legends))
            continue;
        assert(help->page_count < PAGES_MAX);
        help->pages[help->page_count++] = legends;
    }
}

void help_open(App *app, const GameEntry *entry)
{
    static const ScreenType HELP = {
        .size = sizeof(Help), .see_through = true, .input = take_input, .paint = paint};
    static const Legend KEYS[] = {{.title = "keys"}, {0}};
    Help *const help = app_open_screen(app, &HELP);
    add_pages(help, KEYS);
    for (int i = 0; i < GAME_COUNT; i++)
        if (!entry || entry == &GAME_LIST[i])
            add_pages(help, GAME_LIST[i].scene->legends);
}
