#include "games/flappy/flappy.h"

#include "core/archiving.h"

enum {
    BERRY_START_X = 352,
    BERRY_LOWEST_Y = 176,
    TAKE_OVER_TICKS = 5 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = TAKE_OVER_TICKS + 60 * TICKS_PER_SECOND,
    REPORT_TICKS = TICKS_PER_SECOND / 4,
};

static void start(void *state, const GameSetup *setup)
{
    Flappy *const game = state;
    game->rng = (Rng){setup->seed};
}

static bool wants_flap(const Flappy *game)
{
    for (int i = 0; i < game->berry_count; i++)
        if (game->berries[i].x + BERRY_SIZE > BIRD_X)
            return bird_should_flap(&game->bird, game->berries[i].y + BIRD_HOP / 2.0);
    return bird_should_flap(&game->bird, SKY_HEIGHT / 2.0);
}

static void move_berries(Flappy *game, const Events *events)
{
    int kept = 0;
    for (int i = 0; i < game->berry_count; i++) {
        Vec berry = game->berries[i];
        berry.x -= FLAPPY_SPEED * TICK_SECONDS;
        const Box box = box_at(berry.x, berry.y, BERRY_SIZE, BERRY_SIZE);
        if (box_touches(box, bird_box(&game->bird))) {
            game->score++;
            events_add(events, EVENT_BERRY_EATEN, box, 0);
            events_add(events, EVENT_SCORED, box, 1);
        } else if (box.right > 0) {
            game->berries[kept++] = berry;
        }
    }
    game->berry_count = kept;
}

static void step(void *state, const Command *command, const Events *events)
{
    Flappy *const game = state;
    game->tick++;
    game->idle_ticks = command->action ? 0 : game->idle_ticks + 1;
    const bool plays_itself = game->idle_ticks >= TAKE_OVER_TICKS;
    bird_step(&game->bird, plays_itself ? wants_flap(game) : command->action);
    if (game->tick % REPORT_TICKS == 0)
        game->reported_y = game->bird.y;

    move_berries(game, events);
    if (game->tick % TICKS_PER_SECOND == 0 && game->berry_count < FLAPPY_BERRIES_MAX)
        game->berries[game->berry_count++] =
            (Vec){BERRY_START_X, rng_below(&game->rng, BERRY_LOWEST_Y + 1)};
}

static Command autopilot(const void *state, Pilot *pilot)
{
    (void)pilot;
    return (Command){.action = wants_flap(state)};
}

static GameStatus status(const void *state)
{
    const Flappy *const game = state;
    /* Each further minute pauses again, so resuming without a flap is not undone at once. */
    const bool on_the_minute =
        game->idle_ticks % (GIVE_UP_TICKS - TAKE_OVER_TICKS) == TAKE_OVER_TICKS;
    return (GameStatus){.phase = PHASE_PLAYING,
                        .score = game->score,
                        .lives = NO_LIVES,
                        .plays_itself = game->idle_ticks >= TAKE_OVER_TICKS,
                        .wants_pause = game->idle_ticks >= GIVE_UP_TICKS && on_the_minute};
}

static void archive_state(void *state, Archive *archive)
{
    Flappy *const game = state;
    archive_score(archive, &game->score);
    archive_bits(archive, "luck", &game->rng.state);
    archive_tick(archive, "tick", &game->tick);
    archive_tick(archive, "idle ticks", &game->idle_ticks);
    bird_archive(&game->bird, archive);
    archive_double(archive, "reported y", &game->reported_y, 0, SKY_HEIGHT);
    archive_int(archive, "berries", &game->berry_count, 0, FLAPPY_BERRIES_MAX);
    for (int i = 0; i < game->berry_count; i++)
        archive_point(archive, "berry", &game->berries[i]);
}

const Game FLAPPY = {
    .state_size = sizeof(Flappy),
    .start = start,
    .step = step,
    .autopilot = autopilot,
    .status = status,
    .archive = archive_state,
};
