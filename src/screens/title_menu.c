#include "screens/title_menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "levels/loader.h"
#include "play/challenge.h"
#include "play/saved_runs.h"
#include "screens/map_route.h"

/* The run's level as the campaign's map names it, for the caller to free; or NULL. */
static char *place_on_map(const App *app, const SavedRun *run)
{
    Pack pack;
    Error reported_on_playing;
    if (strcmp(run->source, game_list_usual_pack(false)) != 0 ||
        !loader_open(&app->directories.packs, run->source, &pack, &reported_on_playing))
        return NULL;
    char *place = NULL;
    MapRoute route = map_route_new(&pack, &app->progress);
    char name[STOP_NAME_BYTES];
    for (int i = 0; i < route.count; i++)
        if (route.stops[i].level + 1 == run->level && pack_identity(&pack) == run->identity)
            text_replace(&place, map_route_stop_name(&route.stops[i], name));
    map_route_free(&route);
    pack_free(&pack);
    return place;
}

/* The caller frees it. */
static char *place_of(const App *app, const SavedRun *run)
{
    enum { NAME_CHARACTERS_MAX = 12 };
    if (!*run->source)
        return text_copy(game_list_find(run->game)->title);
    char *place = place_on_map(app, run);
    if (place)
        return place;
    char *const name = catalog_name_of(run->source);
    const char *end = name;
    for (int i = 0; i < NAME_CHARACTERS_MAX && *end; i++)
        text_next(&end);
    place = text_format("%.*s%s %d", (int)(end - name), name, *end ? "…" : "", run->level);
    free(name);
    return place;
}

static void add_continue(Menu *menu, App *app)
{
    SavedRuns runs = saved_runs_list(app);
    if (runs.count > 0) {
        char *const place = place_of(app, &runs.list[0]);
        char *const label = text_format("Continue: %s", place);
        menu_add(menu, label, DO_CONTINUE, 'c');
        free(label);
        free(place);
    }
    saved_runs_free(&runs);
}

static void add_games_at(Menu *menu, const App *app, int title_place)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        const GameEntry *const entry = &GAME_LIST[i];
        if (entry->title_place != title_place || game_has_rivals(entry))
            continue;
        const int streak = entry->is_daily ? challenge_standing(app).streak : 0;
        char label[MENU_LABEL_BYTES];
        snprintf(label, sizeof label, streak > 0 ? "%s: streak %d" : "%s",
                 entry->has_levels && !app->options.pure ? "Campaign" : entry->title, streak);
        menu_add(menu, label, DO_PLAY + i, 0);
    }
}

static Menu first_page(App *app)
{
    Menu menu = {0};
    add_continue(&menu, app);
    for (int place = 1; place <= TITLE_PLACE_MAX; place++)
        add_games_at(&menu, app, place);
    menu_add(&menu, "Together", DO_TOGETHER, 0);
    menu_add(&menu, "More", DO_MORE, 0);
    menu_add(&menu, "Quit", DO_QUIT, menu_key_of(CONTROL_QUIT));
    menu_add(&menu, NULL, DO_HELP, menu_key_of(CONTROL_HELP));
    return menu;
}

static void add_way_back(Menu *menu)
{
    menu_add(menu, "← Back", DO_BACK, INPUT_ESCAPE);
    menu_add(menu, NULL, DO_BACK, menu_key_of(CONTROL_LEFT));
    menu_add(menu, NULL, DO_QUIT, menu_key_of(CONTROL_QUIT));
    menu_add(menu, NULL, DO_HELP, menu_key_of(CONTROL_HELP));
    menu_add(menu, NULL, DO_CONTINUE, 'c');
}

static Menu together_page(void)
{
    Menu menu = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        if (game_has_rivals(&GAME_LIST[i]))
            menu_add(&menu, GAME_LIST[i].title, DO_PLAY + i, 0);
    menu_add(&menu, "Watch", DO_WATCH, 0);
    add_way_back(&menu);
    return menu;
}

static Menu more_page(const App *app)
{
    Menu menu = {0};
    add_games_at(&menu, app, 0);
    menu_add(&menu, "Pure classic", DO_PURE, 0);
    menu_add(&menu, "Level packs", DO_PICK, 0);
    if (app->policy.may_edit)
        menu_add(&menu, "Level editor", DO_EDIT, 0);
    menu_add(&menu, "High scores", DO_SCORES, 0);
    menu_add(&menu, "Options", DO_OPTIONS, 0);
    menu_add(&menu, "Help", DO_HELP, 0);
    add_way_back(&menu);
    return menu;
}

Menu title_menu_page(App *app, int page)
{
    return page == DO_MORE       ? more_page(app)
           : page == DO_TOGETHER ? together_page()
                                 : first_page(app);
}

const char *title_menu_summary(int id)
{
    static const char *const SUMMARIES[DO_PLAY] = {
        [DO_CONTINUE] = "Go on with a saved run",
        [DO_TOGETHER] = "Duel, race or watch others",
        [DO_WATCH] = "Join any game that is going on",
        [DO_MORE] = "Games, packs, editor, scores, options",
        [DO_BACK] = "To the first menu",
        [DO_PURE] = "Breakout by its first, plain rules",
        [DO_PICK] = "Choose a pack and a level",
        [DO_EDIT] = "Make levels of your own",
        [DO_SCORES] = "The best runs so far",
        [DO_OPTIONS] = "Difficulty, keys and look",
        [DO_HELP] = "Keys, pickups and bricks",
        [DO_QUIT] = "Back to the shell",
    };
    return id >= DO_PLAY ? GAME_LIST[id - DO_PLAY].summary : SUMMARIES[id];
}
