#include "screens/title.h"

#include "draw/font.h"
#include "editor/editor.h"
#include "play/help.h"
#include "play/match.h"
#include "play/play.h"
#include "play/saved_runs.h"
#include "screens/options_screen.h"
#include "screens/picker.h"
#include "screens/saved_screen.h"
#include "screens/scores_screen.h"
#include "ui/menu.h"

enum {
    DO_CONTINUE = 1,
    DO_PICK,
    DO_EDIT,
    DO_SCORES,
    DO_OPTIONS,
    DO_HELP,
    DO_QUIT,
    DO_PLAY, /* plus an index into the list of games */
};
enum { DEMO_TICKS = 60 * TICKS_PER_SECOND, MENU_COLUMNS = 20 };

typedef struct {
    Screen screen;
    Menu menu;
    Match demo;
    int demo_ticks; /* left, so that a forgotten window costs nothing */
    int logo_rows;
} Title;

static bool has_saved_runs(App *app)
{
    SavedRuns runs = saved_runs_list(app);
    const bool any = runs.count > 0;
    saved_runs_free(&runs);
    return any;
}

/* A run may have been saved or finished since the title last showed. */
static void refresh_menu(Title *title)
{
    App *const app = title->screen.app;
    Menu *const menu = &title->menu;
    const int chosen_id = menu->shown[menu->list.chosen].id;
    const bool could_continue = menu->shown[0].id == DO_CONTINUE;
    *menu = (Menu){0};
    if (has_saved_runs(app))
        menu_add(menu, "Continue", DO_CONTINUE, 'c');
    for (int i = 0; i < GAME_COUNT; i++)
        menu_add(menu, GAME_LIST[i].title, DO_PLAY + i, 0);
    menu_add(menu, "Level packs", DO_PICK, 0);
    if (app->policy.may_edit)
        menu_add(menu, "Level editor", DO_EDIT, 0);
    menu_add(menu, "High scores", DO_SCORES, 0);
    menu_add(menu, "Options", DO_OPTIONS, 0);
    menu_add(menu, "Help", DO_HELP, menu_key_of(CONTROL_HELP));
    menu_add(menu, "Quit", DO_QUIT, menu_key_of(CONTROL_QUIT));

    const bool newly_saved = menu->shown[0].id == DO_CONTINUE && !could_continue;
    for (int i = 0; i < menu->list.count && !newly_saved; i++)
        if (menu->shown[i].id == chosen_id)
            menu->list.chosen = i;
    title->demo_ticks = DEMO_TICKS;
}

static bool play_pack(App *app, const Pack *pack, int level, Error *error)
{
    return play_open_pack(app, game_list_with_levels(), pack_copy(pack), level, error);
}

static bool edit_pack(App *app, const Pack *pack, int level, Error *error)
{
    return editor_open(app, pack->source, level, error);
}

static bool edit_new_pack(App *app, const char *name, Error *error)
{
    return editor_open(app, name, 0, error);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    static const PickerUse TO_PLAY = {.heading = "LEVEL PACKS", .take_pack = play_pack};
    static const PickerUse TO_EDIT = {
        .heading = "EDIT A PACK", .take_pack = edit_pack, .take_new_name = edit_new_pack};
    Title *const title = (Title *)screen;
    App *const app = screen->app;
    const int id = menu_input(&title->menu, input);
    Error error;
    if (input->kind == INPUT_KEY)
        title->demo_ticks = DEMO_TICKS;
    switch (id) {
    case MENU_NOTHING: break;
    case DO_CONTINUE: saved_screen_open(app, play_open_saved); break;
    case DO_PICK: picker_open(app, &TO_PLAY); break;
    case DO_EDIT: picker_open(app, &TO_EDIT); break;
    case DO_SCORES: scores_screen_open(app); break;
    case DO_OPTIONS: options_screen_open(app); break;
    case DO_HELP: help_open(app, NULL); break;
    case DO_QUIT: screen_close(screen); break;
    default:
        if (!play_open(app, &GAME_LIST[id - DO_PLAY], &error))
            app_notify(app, &error);
    }
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    return screen_is_top(screen) && ((const Title *)screen)->demo_ticks > 0 &&
           app_shows_effects(screen->app);
}

static void tick(Screen *screen, double time)
{
    (void)time;
    Title *const title = (Title *)screen;
    const Command command = match_autopilot(&title->demo);
    match_step(&title->demo, &command, true);
    title->demo_ticks--;
}

static const char *summary(int id)
{
    static const char *const SUMMARIES[DO_PLAY] = {
        [DO_CONTINUE] = "Go on with a saved run",
        [DO_PICK] = "Choose a pack and a level",
        [DO_EDIT] = "Make levels of your own",
        [DO_SCORES] = "The best runs so far",
        [DO_OPTIONS] = "Difficulty, keys and look",
        [DO_HELP] = "Keys, pickups and bricks",
        [DO_QUIT] = "Back to the shell",
    };
    return id >= DO_PLAY ? GAME_LIST[id - DO_PLAY].summary : SUMMARIES[id];
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    Title *const title = (Title *)screen;
    match_arrange(&title->demo, canvas, rect_of_cells(0, 0, canvas->columns, canvas->rows - 1));
    title->logo_rows = max_int(canvas->look.blocks ? canvas->rows / 3 : canvas->rows * 5 / 12, 4);
    const int room = canvas->rows - title->logo_rows - 3;
    const int rows = min_int(title->menu.list.count, room);
    list_arrange(&title->menu.list,
                 (Area){(canvas->columns - MENU_COLUMNS) / 2,
                        title->logo_rows + 1 + (room - rows) / 3, MENU_COLUMNS, rows});
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Title *const title = (const Title *)screen;
    const Menu *const menu = &title->menu;
    match_paint(&title->demo, canvas, app_shows_effects(screen->app));
    const Area foot = {0, canvas->rows - 1, canvas->columns, 1};
    canvas_fill(canvas, area_rect(foot), COLOUR_PANEL);
    if (!screen_is_top(screen))
        return;

    font_logo(canvas, rect_grown(rect_of_cells(0, 0, canvas->columns, title->logo_rows), -2,
                                 canvas->rows < 18 ? -1 : -2));
    panel_paint(canvas, menu->list.area, "");
    menu_paint(menu, canvas);
    canvas_text_centred(canvas, area_rect(foot), foot.row,
                        summary(menu->shown[menu->list.chosen].id), PEN_TEXT);
    if (canvas->columns >= 76)
        canvas_text(canvas, 1, foot.row, PACKAGE_STRING, PEN_FAINT);
}

/* Under a game that was named on the command line, the title costs nothing until it shows. */
static void reveal(Screen *screen)
{
    Title *const title = (Title *)screen;
    const bool is_first = !title->demo.state;
    if (is_first) {
        const GameSetup setup = app_new_setup(screen->app);
        match_start(&title->demo, game_list_find("flappy"), &setup);
        /* It opens in mid-flight, with berries in sight. */
        for (int i = 0; i < 5 * TICKS_PER_SECOND; i++)
            tick(screen, screen->app->now);
    }
    refresh_menu(title);
    if (is_first)
        editor_offer_recovery(screen->app);
}

static void close_title(Screen *screen)
{
    match_free(&((Title *)screen)->demo);
}

void title_open(App *app)
{
    static const ScreenType TITLE = {.size = sizeof(Title),
                                     .input = take_input,
                                     .arrange = arrange,
                                     .paint = paint,
                                     .is_moving = is_moving,
                                     .tick = tick,
                                     .reveal = reveal,
                                     .close = close_title};
    app_open_screen(app, &TITLE);
}
