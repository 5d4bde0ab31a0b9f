#include "screens/title.h"

#include <math.h>

#include "draw/font.h"
#include "editor/editor.h"
#include "levels/loader.h"
#include "play/backdrop.h"
#include "play/help.h"
#include "play/play.h"
#include "play/scores_screen.h"
#include "screens/demo.h"
#include "screens/map.h"
#include "screens/options_screen.h"
#include "screens/picker.h"
#include "screens/saved_screen.h"
#include "screens/title_menu.h"
#include "together/company.h"
#include "together/waiting_room.h"
#include "together/watch_screen.h"
#include "ui/player.h"

enum { DEMO_TICKS = 60 * TICKS_PER_SECOND, CHANGE_TICKS = TICKS_PER_SECOND / 8 };
enum { MENU_COLUMNS = 17, WIDE_COLUMNS = 72 };

typedef struct {
    Screen screen;
    Menu menu;
    int page; /* as title_menu_page() has it */
    bool can_continue;
    bool is_pure; /* as the command line has it, which "Pure classic" overrules for a game */
    Demo demo;
    int demo_ticks; /* left, so that a forgotten window costs nothing */
    const GameEntry *chosen_game;
    int change_ticks; /* until the demo is of that game */
    Rect logo;
    Company company;
} Title;

static void choose_item(Menu *menu, int id)
{
    for (int i = 0; i < menu->list.count; i++)
        if (menu->shown[i].id == id)
            menu->list.chosen = i;
}

/* A run may have been saved or finished since the title last showed. */
static void refresh_menu(Title *title)
{
    App *const app = title->screen.app;
    const int chosen_id = title->menu.shown[title->menu.list.chosen].id;
    const bool could_continue = title->can_continue;
    title->menu = title_menu_page(app, DO_BACK);
    title->can_continue = title->menu.shown[0].id == DO_CONTINUE;
    if (title->can_continue && !could_continue) {
        title->page = DO_BACK;
    } else {
        if (title->page != DO_BACK)
            title->menu = title_menu_page(app, title->page);
        choose_item(&title->menu, chosen_id);
    }
    title->demo_ticks = DEMO_TICKS;
}

/* An item that is not a game keeps the last one. The picture follows a moment later, so that the
 * menu answers at once and passing over a game costs nothing. */
static void note_chosen_game(Title *title)
{
    const int id = title->menu.shown[title->menu.list.chosen].id;
    if (id < DO_PLAY && id != DO_PURE)
        return;
    const GameEntry *const game =
        id == DO_PURE ? game_list_with_levels() : &GAME_LIST[id - DO_PLAY];
    if (title->chosen_game == game)
        return;
    title->chosen_game = game;
    title->change_ticks = CHANGE_TICKS;
    title->demo_ticks = DEMO_TICKS;
}

static void turn_page(Title *title, int page)
{
    title->menu = title_menu_page(title->screen.app, page);
    if (page == DO_BACK)
        choose_item(&title->menu, title->page);
    title->page = page;
    note_chosen_game(title);
}

/* A newcomer has nothing to choose on the map, and goes straight into the first level. */
static bool open_campaign(App *app, Error *error)
{
    Pack pack;
    if (!loader_open(&app->directories.packs, game_list_usual_pack(app->options.pure), &pack,
                     error))
        return false;
    app_load_progress(app);
    if (progress_of_pack(&app->progress, &pack) == PACK_UNPLAYED)
        return play_open_pack(app, game_list_with_levels(), pack, 0, error);
    map_open(app, pack);
    return true;
}

static bool open_game(App *app, int id, Error *error)
{
    if (id == DO_PURE) {
        app->options.pure = true;
        return play_open(app, game_list_with_levels(), error);
    }
    const GameEntry *const entry = &GAME_LIST[id - DO_PLAY];
    if (game_has_rivals(entry)) {
        waiting_room_open(app, entry, "");
        return true;
    }
    return entry->has_levels ? open_campaign(app, error) : play_open(app, entry, error);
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
    static const PickerUse TO_PLAY = {
        .heading = "LEVEL PACKS", .take_pack = play_pack, .shows_progress = true};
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
    case DO_TOGETHER:
    case DO_MORE:
    case DO_BACK: turn_page(title, id); break;
    case DO_WATCH: watch_screen_open(app, ""); break;
    case DO_PICK: picker_open(app, &TO_PLAY); break;
    case DO_EDIT: picker_open(app, &TO_EDIT); break;
    case DO_SCORES: scores_screen_open(app); break;
    case DO_OPTIONS: options_screen_open(app); break;
    case DO_HELP: help_open(app, NULL); break;
    case DO_QUIT: screen_close(screen); break;
    default:
        if (!open_game(app, id, &error))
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

/* The game fills the window. The menu keeps to the right where there is room, clear of the bird and
 * of most of a rally. */
static void arrange(Screen *screen, const Canvas *canvas)
{
    Title *const title = (Title *)screen;
    List *const list = &title->menu.list;
    const bool is_low = canvas->rows < 20;
    const int logo_rows =
        is_low ? clamp_int(canvas->rows - 3 - list->count, 3, 4) : max_int(canvas->rows / 5, 6);
    title->logo = (Rect){1, max_int(canvas->rows / 20, 1), canvas->columns - 2, 2 * logo_rows - 2};

    demo_arrange(&title->demo, canvas, (Area){0, 0, canvas->columns, canvas->rows - 1}, logo_rows);

    const int spacing = panel_spacing(canvas, list->count, logo_rows + 7);
    const int room = canvas->rows - logo_rows - 3;
    const int rows = min_int(list_rows(list, spacing), room);
    const int columns =
        min_int(max_int(panel_widened(canvas, MENU_COLUMNS), menu_width(&title->menu)),
                canvas->columns - 6);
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
    if (*title->company.text)
        panel_caption(
            canvas, canvas_bounds(canvas),
            min_int((title->logo.y + title->logo.height) / 2 + 1, menu->list.area.row - 2),
            title->company.text, PEN_HEADING);
    panel_frame(canvas, menu->list.area, "");
    menu_paint(menu, canvas);

    /* It is opaque, so that ground which scrolls behind it costs nothing. */
    const Area foot = {0, canvas->rows - 1, canvas->columns, 1};
    canvas_fill(canvas, area_rect(foot), canvas_is_smooth(canvas) ? COLOUR_GLASS : COLOUR_PANEL);
    canvas_text_centred(canvas, area_rect(foot), foot.row,
                        title_menu_summary(menu->shown[menu->list.chosen].id), PEN_TEXT);
    if (canvas->columns >= 76 && player_is_regular(screen->app) && *screen->app->settings.name)
        canvas_text(canvas, canvas_text(canvas, 1, foot.row, "Hi, ", PEN_FAINT), foot.row,
                    screen->app->settings.name, PEN_TEXT);
    else if (canvas->columns >= 76)
        canvas_text(canvas, 1, foot.row, PACKAGE_STRING, PEN_FAINT);
}

/* On one's own account it looks only when it is awake anyway, so that a forgotten window costs
 * nothing. */
static double tend(Screen *screen)
{
    Title *const title = (Title *)screen;
    if (!screen_is_top(screen))
        return HUGE_VAL;
    company_refresh(&title->company, screen->app);
    return screen->app->lobby.is_shared || *title->company.text ? title->company.next_look
                                                                : HUGE_VAL;
}

/* Under a game that was named on the command line, the title costs nothing until it shows. */
static void reveal(Screen *screen)
{
    Title *const title = (Title *)screen;
    screen->app->options.pure = title->is_pure;
    const bool is_first = !title->demo.match.state;
    for (int i = 0; i < GAME_COUNT && !title->demo.match.state; i++)
        demo_show(&title->demo, screen->app, &GAME_LIST[i]);
    refresh_menu(title);
    note_chosen_game(title);
    title->company.next_look = 0;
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
                                     .tend = tend,
                                     .reveal = reveal,
                                     .close = close_title};
    Title *const title = app_open_screen(app, &TITLE);
    title->is_pure = app->options.pure;
    title->page = DO_BACK;
}
