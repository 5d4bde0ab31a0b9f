#include "screens/demo.h"

#include "levels/loader.h"

/* A game opens in mid-play: with its bricks in place, or with berries in sight. */
enum { HEAD_START_TICKS = 4 * TICKS_PER_SECOND };

static void step(Match *match)
{
    const Command command = match_autopilot(match);
    match_step(match, &command, true);
}

static void start(Demo *demo, App *app, const GameEntry *entry)
{
    GameSetup setup = app_new_setup(app);
    setup.pack = entry->has_levels ? &demo->pack : NULL;
    match_start(&demo->match, entry, &setup);
    for (int i = 0; i < HEAD_START_TICKS; i++)
        step(&demo->match);
}

static bool load_pack(Demo *demo, const App *app)
{
    Error reported_on_playing;
    if (demo->pack.count == 0)
        loader_open(&app->directories.packs, game_list_usual_pack(app->options.pure), &demo->pack,
                    &reported_on_playing);
    return pack_next_playable(&demo->pack, 0) < demo->pack.count;
}

void demo_show(Demo *demo, App *app, const GameEntry *entry)
{
    if (entry != demo->match.entry && (!entry->has_levels || load_pack(demo, app)))
        start(demo, app, entry);
}

void demo_step(Demo *demo, App *app)
{
    step(&demo->match);
    const Phase phase = match_status(&demo->match).phase;
    if (phase == PHASE_WON || phase == PHASE_LOST)
        start(demo, app, demo->match.entry);
}

/* The open space under the bricks gives up as much as half of its height for it. */
static void lower_bricks(Viewport *view, int covered_rows)
{
    const int spare_rows = (int)((view->knots[3].pixel - view->knots[2].pixel) / 4);
    const int drop = 2 * clamp_int(covered_rows - view->first_brick.y / 2, 0, spare_rows);
    view->first_brick.y += drop;
    view->knots[1].pixel += drop;
    view->knots[2].pixel += drop;
}

void demo_arrange(Demo *demo, const Canvas *canvas, Area room, int covered_rows)
{
    /* A court would shrink in a lower room, so only its bricks move. A bird can fly lower, under
     * the same sky. */
    const bool flies = demo->match.entry->game->paddle_step == 0;
    match_arrange(&demo->match, canvas,
                  area_rect(area_below(room, flies ? covered_rows * 3 / 4 : 0)));
    Viewport *const view = &demo->match.view;
    if (flies) {
        view->room = area_rect(room);
        view->area.y = view->room.y;
        view->area.height = view->room.height;
    } else if (view->first_brick.height > 0) {
        lower_bricks(view, covered_rows + 1);
    }
}

void demo_free(Demo *demo)
{
    match_free(&demo->match);
    pack_free(&demo->pack);
}
