#include "screens/title.h"

#include "draw/font.h"
#include "editor/editor.h"
#include "play/help.h"
#include "play/play.h"
#include "play/saved_runs.h"
#include "play/scores_screen.h"
#include "screens/backdrop.h"
#include "screens/demo.h"
#include "screens/options_screen.h"
#include "screens/picker.h"
#include "screens/saved_screen.h"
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
enum { DEMO_TICKS = 60 * TICKS_PER_SECOND, CHANGE_TICKS = TICKS_PER_SECOND / 8 };
enum { MENU_COLUMNS = 17, WIDE_COLUMNS = 72 };

typedef struct {
    Screen screen;
    Menu menu;
    Demo demo;
    int demo_ticks; /* left, so that a forgotten window costs nothing */
    const GameEntry *chosen_game;
    int change_ticks; /* until the demo is of that game */
    Rect logo;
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

/* An item that is not a game keeps the last one. The picture follows a moment later, so that the
 * menu answers at once and passing over a game costs nothing. */
static void note_chosen_game(Title *title)
{
    const int id = title->menu.shown[title->menu.list.chosen].id;
    if (id < DO_PLAY || title->chosen_game == &GAME_LIST[id - DO_PLAY])
        return;
    title->chosen_game = &GAME_LIST[id - DO_PLAY];
    title->change_ticks = CHANGE_TICKS;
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
    case MENU_NOTHING: note_chosen_game(title); break;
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
    if (title->change_ticks == 1)
        demo_show(&title->demo, screen->app, title->chosen_game);
    count_down(&title->change_ticks);
    demo_step(&title->demo, screen->app);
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

/* The game fills the window. The menu keeps to the right where there is room, clear of the bird and
 * of most of a rally. */
static void arrange(Screen *screen, const Canvas *canvas)
{
    Title *const title = (Title *)screen;
    List *const list = &title->menu.list;
    const bool is_low = canvas->rows < 20;
    const int logo_rows = is_low ? 4 : max_int(canvas->rows / 5, 6);
    title->logo = (Rect){1, max_int(canvas->rows / 20, 1), canvas->columns - 2, 2 * logo_rows - 2};

    demo_arrange(&title->demo, canvas, (Area){0, 0, canvas->columns, canvas->rows - 1},
                 logo_rows * 3 / 4);

    const int spacing = panel_spacing(canvas, list->count, logo_rows + 7);
    const int room = canvas->rows - logo_rows - 3;
    const int rows = min_int(list_rows(list, spacing), room);
    const int columns = panel_widened(canvas, MENU_COLUMNS);
    const int column = canvas->columns >= WIDE_COLUMNS
                           ? canvas->columns - canvas->columns / 12 - columns
                           : (canvas->columns - columns) / 2;
    list_arrange(list, (Area){column, logo_rows + 1 + (room - rows) * 3 / 5, columns, rows},
                 spacing);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Title *const title = (const Title *)screen;
    const Menu *const menu = &title->menu;
    if (!screen_is_top(screen)) {
        backdrop_begin_frame(screen->app, canvas);
        return;
    }
    match_paint(&title->demo.match, canvas, app_shows_effects(screen->app));
    font_logo(canvas, title->logo);
    panel_frame(canvas, menu->list.area, "");
    menu_paint(menu, canvas);

    /* It is opaque, so that ground which scrolls behind it costs nothing. */
    const Area foot = {0, canvas->rows - 1, canvas->columns, 1};
    canvas_fill(canvas, area_rect(foot), canvas_is_smooth(canvas) ? COLOUR_GLASS : COLOUR_PANEL);
    canvas_text_centred(canvas, area_rect(foot), foot.row,
                        summary(menu->shown[menu->list.chosen].id), PEN_TEXT);
    if (canvas->columns >= 76)
        canvas_text(canvas, 1, foot.row, PACKAGE_STRING, PEN_FAINT);
}

/* Under a game that was named on the command line, the title costs nothing until it shows. */
static void reveal(Screen *screen)
{
    Title *const title = (Title *)screen;
    const bool is_first = !title->demo.match.state;
    for (int i = 0; i < GAME_COUNT && !title->demo.match.state; i++)
        demo_show(&title->demo, screen->app, &GAME_LIST[i]);
    refresh_menu(title);
    note_chosen_game(title);
    if (is_first)
        editor_offer_recovery(screen->app);
}

static void close_title(Screen *screen)
{
    demo_free(&((Title *)screen)->demo);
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
