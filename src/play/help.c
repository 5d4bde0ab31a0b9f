#include "play/help.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/keys.h"

enum { COLUMNS = 48, ROWS = 11, AIRY_ROWS = 20 };

/* With neither a game nor a legend, it is the page of keys. */
typedef struct {
    const char *title;
    const GameEntry *game; /* whose goal and rules it has */
    const Legend *legend;
} Page;

typedef struct {
    Screen screen;
    const GameEntry *entry; /* NULL for all games */
    Page *pages;
    int page_count, page;
} Help;

static void paint_keys(const Help *help, Canvas *canvas, Area area, int spacing)
{
    const App *const app = help->screen.app;
    const GameEntry *const entry = help->entry;
    const bool has_paddle = !entry || entry->mouse;
    const char *const action = entry ? entry->action : "serves, flaps";
    const bool saves = app->policy.saves_runs && (!entry || entry->has_scores);
    const struct {
        const char *fixed;
        Control bound[2];
        const char *meaning; /* NULL where the key does nothing */
    } lines[] = {
        {"← → ", {CONTROL_LEFT, CONTROL_RIGHT}, has_paddle ? "move; or the mouse" : NULL},
        {"", {CONTROL_NUDGE_LEFT, CONTROL_NUDGE_RIGHT}, has_paddle ? "nudge" : NULL},
        {"↓ ", {CONTROL_DOWN}, has_paddle ? "stop the paddle" : NULL},
        {"Space ↑ click ", {CONTROL_UP}, action},
        {"Enter Esc ", {CONTROL_PAUSE}, "pause; or click ≡"},
        {"", {CONTROL_HELP}, "this help"},
        {"", {CONTROL_QUIT}, "quit"},
        {"Ctrl-L", {0}, "redraw"},
        {"Ctrl-Z", {0}, app->policy.may_suspend ? "suspend" : NULL},
        {"Ctrl-C", {0}, saves ? "save and quit now" : "quit now"},
    };
    int row = area.row;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i].meaning)
            continue;
        int column = canvas_text(canvas, area.column, row, lines[i].fixed, PEN_HEADING);
        char name[KEY_NAME_BYTES];
        for (int j = 0; j < 2 && lines[i].bound[j] != CONTROL_NONE; j++) {
            keys_name(app->settings.keys[lines[i].bound[j]], name);
            column = canvas_text(canvas, column, row, name, PEN_HEADING) + 1;
        }
        canvas_text(canvas, area.column + area.columns / 2, row, lines[i].meaning, PEN_TEXT);
        row += spacing;
    }
}

/* NULL if its scene gives none. */
static const char *rules_of(const GameEntry *entry)
{
    return entry->scene->legends ? entry->scene->legends->rules : NULL;
}

/* Returns the rows that they need; with no canvas, only that. */
static int paint_goal_and_rules(const GameEntry *entry, Canvas *canvas, Area area, int spacing)
{
    int rows = panel_paragraph(canvas, area, entry->summary, PEN_HEADING);
    char *const rules = text_copy(rules_of(entry) ? rules_of(entry) : "");
    int gap = spacing;
    for (char *rest = rules; rest && *rest; gap = spacing - 1) {
        rows += gap;
        rows += panel_paragraph(canvas, area_below(area, rows), strsep(&rest, "\n"), PEN_TEXT);
    }
    free(rules);
    return rows;
}

static void paint_page(const Help *help, const Page *page, Canvas *canvas, Area area, int spacing)
{
    if (page->game) {
        const int spare = area.rows - paint_goal_and_rules(page->game, NULL, area, spacing);
        paint_goal_and_rules(page->game, canvas, area_below(area, max_int(spare / 2, 0)), spacing);
    } else if (page->legend) {
        page->legend->paint(canvas, area, spacing);
    } else {
        paint_keys(help, canvas, area, spacing);
    }
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Help *const help = (const Help *)screen;
    const Page *const page = &help->pages[help->page];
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
    paint_page(help, page, canvas, area, is_airy ? 2 : 1);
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

static void close_help(Screen *screen)
{
    free(((Help *)screen)->pages);
}

static void add_page(Help *help, Page page)
{
    /* Games may share a legend. */
    for (int i = 0; page.legend && i < help->page_count; i++)
        if (help->pages[i].legend && help->pages[i].legend->paint == page.legend->paint)
            return;
    help->pages = memory_grown(help->pages, help->page_count, sizeof page);
    help->pages[help->page_count++] = page;
}

static void add_goal(Help *help, const GameEntry *entry)
{
    add_page(help, (Page){.title = entry->title, .game = entry});
}

static void add_legends(Help *help, const GameEntry *entry)
{
    for (const Legend *legend = entry->scene->legends; legend && legend->title; legend++)
        if (legend->paint)
            add_page(help, (Page){.title = legend->title, .legend = legend});
}

void help_open(App *app, const GameEntry *entry)
{
    static const ScreenType HELP = {.size = sizeof(Help),
                                    .see_through = true,
                                    .input = take_input,
                                    .paint = paint,
                                    .close = close_help};
    static const Page KEYS = {.title = "keys"};
    Help *const help = app_open_screen(app, &HELP);
    help->entry = entry;
    if (entry) {
        add_goal(help, entry);
        add_page(help, KEYS);
        add_legends(help, entry);
        return;
    }
    add_page(help, KEYS);
    for (int i = 0; i < GAME_COUNT; i++) {
        add_goal(help, &GAME_LIST[i]);
        add_legends(help, &GAME_LIST[i]);
    }
}
