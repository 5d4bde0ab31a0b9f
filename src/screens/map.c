#include "screens/map.h"

#include <assert.h>
#include <stdlib.h>

#include "base/text.h"
#include "draw/font.h"
#include "play/play.h"
#include "scenes/worlds.h"
#include "screens/map_art.h"
#include "ui/keys.h"

enum { BANNER_ROWS_MIN = 22, BUTTON_COLUMNS = 8, ARROW_COLUMNS = 3 };
static const double STOPS_PER_TICK = 0.07;

typedef struct {
    Screen screen;
    Pack pack;
    MapRoute route;
    int chosen;
    double bird; /* its position among the stops */

    MapPage page;
    Area banner, card;
} Map;

static const Stop *chosen_stop(const Map *map)
{
    return &map->route.stops[map->chosen];
}

static void choose(Map *map, int stop)
{
    map->chosen = clamp_int(stop, 0, map->route.count - 1);
    const int first = chosen_stop(map)->page_first;
    /* On a new page the bird flies in from the side. */
    map->bird = app_shows_effects(map->screen.app)
                    ? clamp(map->bird, first - 1, first + chosen_stop(map)->page_count)
                    : map->chosen;
}

/* To the first stop of the page before or after. */
static void turn_page(Map *map, int direction)
{
    const Stop *const stop = chosen_stop(map);
    const int neighbour =
        direction < 0 ? stop->page_first - 1 : stop->page_first + stop->page_count;
    if (neighbour >= 0 && neighbour < map->route.count)
        choose(map, map->route.stops[neighbour].page_first);
}

static void play_chosen(Map *map)
{
    App *const app = map->screen.app;
    Error error;
    if (chosen_stop(map)->is_open &&
        !play_open_pack(app, game_list_with_levels(), pack_copy(&map->pack),
                        chosen_stop(map)->level, &error))
        app_notify(app, &error);
}

static void take_mouse(Map *map, const Input *input)
{
    const bool is_click = input->kind == INPUT_MOUSE_PRESSED && input->button == BUTTON_LEFT;
    const int stop = map_art_stop_at(&map->page, input->column, input->row);
    if (stop >= 0) {
        choose(map, stop);
        if (is_click)
            play_chosen(map);
    } else if (is_click && input->row == 0 && input->column < BUTTON_COLUMNS) {
        screen_close(&map->screen);
    } else if (is_click && input->row >= map->card.row) {
        turn_page(map, input->column < map->card.columns / 2 ? -1 : 1);
    }
}

static int page_step(const Input *input)
{
    if (input->kind == INPUT_WHEEL)
        return input->key == INPUT_UP ? -1 : 1;
    if (input_key(input) == INPUT_PAGE_UP || input_key(input) == INPUT_PAGE_DOWN)
        return input_key(input) == INPUT_PAGE_UP ? -1 : 1;
    return keys_vertical(input);
}

static Reaction take_input(Screen *screen, const Input *input)
{
    Map *const map = (Map *)screen;
    const int key = input_key(input);
    const bool walks_off = map->chosen + keys_horizontal(input) < 0 && map->bird == 0;
    if (input_is_mouse(input))
        take_mouse(map, input);
    else if (key == INPUT_ENTER || key == ' ')
        play_chosen(map);
    else if (keys_leave(input) || walks_off)
        screen_close(screen);
    else if (key == INPUT_HOME || key == INPUT_END)
        choose(map, key == INPUT_HOME ? 0 : map->route.count - 1);
    else if (page_step(input) != 0)
        turn_page(map, page_step(input));
    else
        choose(map, map->chosen + keys_horizontal(input));
    return REACT_REDRAW;
}

static bool is_moving(const Screen *screen)
{
    const Map *const map = (const Map *)screen;
    return map->bird != map->chosen;
}

/* The further the bird has to go, the faster it flies. */
static void tick(Screen *screen, double time)
{
    (void)time;
    Map *const map = (Map *)screen;
    const double distance = map->chosen - map->bird;
    const double reach = STOPS_PER_TICK * fmax(2 * fabs(distance), 1);
    map->bird = fabs(distance) <= reach ? map->chosen : map->bird + copysign(reach, distance);
}

static void arrange(Screen *screen, const Canvas *canvas)
{
    Map *const map = (Map *)screen;
    const Area below_bar = {0, 1, canvas->columns, canvas->rows - 1};
    const bool is_tall = canvas->rows >= BANNER_ROWS_MIN;
    map->banner = area_top(below_bar, is_tall ? clamp_int(canvas->rows / 6, 4, 10) : 0);
    map->card = area_foot(below_bar, is_tall ? 3 : 2);
    Area room = area_below(below_bar, map->banner.rows);
    room.rows -= map->card.rows;
    map->page = map_art_fit(chosen_stop(map), area_rect(room));
}

static void paint_strip(Canvas *canvas, Area area)
{
    if (canvas_is_smooth(canvas))
        canvas_tint(canvas, area_rect(area), COLOUR_GLASS, 0.8);
    else
        canvas_fill(canvas, area_rect(area), COLOUR_PANEL);
}

static void paint_bar(const Map *map, Canvas *canvas)
{
    const Area bar = {0, 0, canvas->columns, 1};
    paint_strip(canvas, bar);
    canvas_text(canvas, 1, 0, "← Back", PEN_FAINT);
    char *const stars =
        text_format("★ %d/%d", map->route.stars, STARS_PER_LEVEL * map->route.count);
    const int margin = max_int(text_width(stars) + 2, BUTTON_COLUMNS);
    canvas_text(canvas, bar.columns - text_width(stars) - 1, 0, stars, PEN_HEADING);
    canvas_text_centred(canvas, rect_grown(area_rect(bar), -margin, 0), 0,
                        *map->pack.title ? map->pack.title : map->pack.name, PEN_TEXT);
    free(stars);
}

/* What the chosen level has earned, or what would open it. The caller frees it. */
static char *describe_result(const Map *map, bool is_wide)
{
    const Stop *const stop = chosen_stop(map);
    char name[STOP_NAME_BYTES];
    if (!stop->is_open)
        return text_format("Locked: clear %s first", map_route_stop_name(stop - 1, name));
    if (!stop->best.stars)
        return text_copy("Not cleared yet");
    char score[TEXT_NUMBER_BYTES];
    return text_format("Best %s  %s%s no miss  %s %spar", text_of_number(stop->best.score, score),
                       is_wide ? "★ cleared  " : "", stop->best.stars & STAR_NO_MISS ? "★" : "☆",
                       stop->best.stars & STAR_UNDER_PAR ? "★" : "☆", is_wide ? "under " : "");
}

static void paint_card(const Map *map, Canvas *canvas)
{
    const Stop *const stop = chosen_stop(map);
    const Area card = map->card;
    const Rect across = rect_grown(area_rect(card), -ARROW_COLUMNS, 0);
    const char *const title = map->pack.levels[stop->level].title;
    char name[STOP_NAME_BYTES];
    char *const heading = text_format("%s%s%s%s", map_route_stop_name(stop, name),
                                      stop->has_boss ? " · Boss" : "", *title ? " · " : "", title);
    char *const result = describe_result(map, card.columns >= 60);
    paint_strip(canvas, card);
    canvas_text_centred(canvas, across, card.row, heading, PEN_HEADING);
    canvas_text_centred(canvas, area_rect(card), card.row + 1, result, PEN_TEXT);
    if (card.rows > 2)
        canvas_text_centred(canvas, area_rect(card), card.row + 2,
                            "← → level · ↑ ↓ world · Enter plays", PEN_FAINT);
    if (stop->page_first > 0)
        canvas_put(canvas, 1, card.row, L'◂', PEN_TEXT);
    if (stop->page_first + stop->page_count < map->route.count)
        canvas_put(canvas, card.columns - 2, card.row, L'▸', PEN_TEXT);
    free(result);
    free(heading);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const Map *const map = (const Map *)screen;
    const World world = chosen_stop(map)->world;
    const bool with_effects = app_shows_effects(screen->app);
    const Viewport view = {.room = canvas_bounds(canvas), .area = canvas_bounds(canvas)};
    worlds_begin_frame(canvas, &view, with_effects ? world : WORLD_UNNAMED);
    const Rect banner = rect_grown(area_rect(map->banner), -2, -1);
    if (font_fits(canvas, banner, world_name(world)))
        font_banner(canvas, rect_moved(banner, 0, 1), world_name(world),
                    worlds_style(world).paddle);
    map_art_paint(canvas, &map->page, &map->route, map->chosen);
    map_art_paint_bird(canvas, &map->page, map->bird, !with_effects);
    paint_bar(map, canvas);
    paint_card(map, canvas);
}

/* After a game that opened new levels, the bird goes on to the first that is left. */
static void reveal(Screen *screen)
{
    Map *const map = (Map *)screen;
    const int old_next = map->route.stops ? map_route_next(&map->route) : -1;
    map_route_free(&map->route);
    map->route = map_route_new(&map->pack, &screen->app->progress);
    if (map_route_next(&map->route) != old_next)
        choose(map, map_route_next(&map->route));
}

static void close_map(Screen *screen)
{
    Map *const map = (Map *)screen;
    map_route_free(&map->route);
    pack_free(&map->pack);
}

void map_open(App *app, Pack pack)
{
    static const ScreenType MAP = {.size = sizeof(Map),
                                   .input = take_input,
                                   .arrange = arrange,
                                   .paint = paint,
                                   .is_moving = is_moving,
                                   .tick = tick,
                                   .reveal = reveal,
                                   .close = close_map};
    assert(pack_next_playable(&pack, 0) < pack.count);
    Map *const map = app_open_screen(app, &MAP);
    map->pack = pack;
}
