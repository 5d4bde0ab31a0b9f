#include "support/court.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/loader.h"
#include "levels/lvl.h"
#include "support/scratch.h"

const Pack *court_pack(const char *text_or_name)
{
    Pack *const pack = scratch_zeroed(sizeof *pack);
    Error error;
    bool read = false;
    if (strpbrk(text_or_name, ",:")) {
        *pack = pack_new();
        read = lvl_read(text_or_name, "test", pack, &error);
    } else {
        read = loader_open(&(PackDirectories){0}, text_or_name, pack, &error);
    }
    if (!read)
        scratch_die("%s", error.message);
    return pack;
}

const Grid *court_grid_of(const Level *level)
{
    Grid *const grid = scratch_zeroed(sizeof *grid);
    *grid = level_grid(level);
    return grid;
}

const Grid *court_grid(const char *text_or_name)
{
    return court_grid_of(&court_pack(text_or_name)->levels[0]);
}

Breakout *court_start(const char *text_or_name, GameSetup setup)
{
    Breakout *const game = scratch_zeroed(sizeof *game);
    setup.pack = court_pack(text_or_name);
    BREAKOUT.start(game, &setup);
    return game;
}

static void count_event(void *context, const Event *event)
{
    int *const counts = context;
    counts[event->kind]++;
}

Events court_counter(int counts[EVENT_KIND_COUNT])
{
    return (Events){.listen = count_event, .context = counts};
}

int court_step(Breakout *game, Command command, int ticks, EventKind counted)
{
    int counts[EVENT_KIND_COUNT] = {0};
    const Events events = court_counter(counts);
    for (int tick = 0; tick < ticks; tick++)
        BREAKOUT.step(game, &command, &events);
    return counts[counted];
}

Ball *court_launch(Breakout *game, Vec centre, Vec velocity)
{
    if (game->stage == STAGE_SERVING)
        court_step(game, (Command){.action = true}, 1, EVENT_SCORED);
    game->ball_count = 1;
    game->balls[0] = (PlayBall){.body = {centre, velocity, BALL_RADIUS}, .since = game->tick};
    return &game->balls[0].body;
}

int court_wait(Breakout *game, int ticks, EventKind counted)
{
    court_launch(game, (Vec){10, 280}, (Vec){0, -1e-3});
    return court_step(game, (Command){0}, ticks, counted);
}

void court_hit(Breakout *game, int column, int row)
{
    const Box box = grid_brick_box(&game->grid, row * game->grid.columns + column);
    court_launch(game, (Vec){box_centre(box).x, box.bottom + BALL_RADIUS + 0.25}, (Vec){0, -30});
    court_step(game, (Command){0}, 1, EVENT_SCORED);
}

void court_lose_ball(Breakout *game)
{
    court_launch(game, (Vec){10, game->grid.field.height + BALL_RADIUS}, (Vec){0, 60});
    court_step(game, (Command){0}, 1, EVENT_SCORED);
}
