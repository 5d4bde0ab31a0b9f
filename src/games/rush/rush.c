#include "games/rush/rush.h"

#include <string.h>

#include "core/archiving.h"

static const double START_SPEED = 70;
static const double TOP_SPEED = 150;
static const double DISTANCE_TO_TOP_SPEED = 12000;
static const double DISTANCE_MAX = 1e8; /* of a saved run: a week of flight */
static const double START_GAP = 136;
static const double NARROWEST_GAP = 92;
static const double SECONDS_BETWEEN_HEDGES = 2.2;
/* The bird climbs 105 units a second at five flaps a second, and falls slower than that just after
 * a flap. With this limit on the step from one gap to the next, every course can be flown. */
static const double GAP_SHIFT_MAX = 70;
static const double HEDGE_MIN_HEIGHT = 12;
/* The corners of the bird's box are air, and a hit there would feel unfair. */
static const double FORGIVEN_MARGIN = 5;

enum {
    SAFE_TICKS = 2 * TICKS_PER_SECOND,
    HEDGE_POINTS = 10,
    RED_POINTS = 10,
    GOLDEN_POINTS = 50,
    BERRIES_PER_MULTIPLE = 3,
    MULTIPLIER_MAX = 5,
};

static double ramp(double distance, double from, double to)
{
    return from + (to - from) * clamp(distance / DISTANCE_TO_TOP_SPEED, 0, 1);
}

static double spacing_after(double x)
{
    return SECONDS_BETWEEN_HEDGES * ramp(x, START_SPEED, TOP_SPEED * 0.85);
}

/* Adds a hedge on the right. Its berry lies on the way to it from the one before. */
static void grow_hedge(Rush *game)
{
    Hedge *const last = &game->hedges[RUSH_HEDGES - 1];
    const Hedge before = *last;
    memmove(game->hedges, game->hedges + 1, (RUSH_HEDGES - 1) * sizeof(Hedge));

    const double x = before.x + spacing_after(before.x);
    const double gap = ramp(x, START_GAP, NARROWEST_GAP);
    const double lowest = SKY_HEIGHT - HEDGE_MIN_HEIGHT;
    const double bottom = rng_between(
        &game->rng, clamp(before.gap_bottom - GAP_SHIFT_MAX, HEDGE_MIN_HEIGHT + gap, lowest),
        clamp(before.gap_bottom + GAP_SHIFT_MAX, HEDGE_MIN_HEIGHT + gap, lowest));

    /* A golden berry lies off the easy line. */
    const bool golden = ++game->hedges_grown % 5 == 0;
    const double easy_y = (before.gap_bottom + bottom - gap - BERRY_SIZE) / 2;
    const double detour = golden ? copysign(44, SKY_HEIGHT / 2.0 - easy_y) : 0;
    const Vec berry = {(before.x + HEDGE_WIDTH + x - BERRY_SIZE) / 2, easy_y + detour};
    *last = (Hedge){x, bottom - gap, bottom, false, golden ? BERRY_GOLDEN : BERRY_RED, berry};
}

static void start(void *state, const GameSetup *setup)
{
    Rush *const game = state;
    game->rng = (Rng){setup->seed};
    game->phase = PHASE_WAITING;
    game->bird.y = (SKY_HEIGHT - BIRD_SIZE) / 2.0;
    game->lives = RUSH_LIVES;
    game->hedges[RUSH_HEDGES - 1] = (Hedge){.x = 110, .gap_bottom = (SKY_HEIGHT + START_GAP) / 2};
    for (int i = 0; i < RUSH_HEDGES; i++)
        grow_hedge(game);
}

int rush_multiplier(const Rush *game)
{
    return min_int(1 + game->streak / BERRIES_PER_MULTIPLE, MULTIPLIER_MAX);
}

static void meet_berry(Rush *game, Hedge *hedge, const Events *events)
{
    const Box box = box_at(hedge->berry.x - game->distance, hedge->berry.y, BERRY_SIZE, BERRY_SIZE);
    const bool golden = hedge->berry_kind == BERRY_GOLDEN;
    if (box_touches(box, bird_box(&game->bird))) {
        const int points = (golden ? GOLDEN_POINTS : RED_POINTS) * rush_multiplier(game);
        game->score += points;
        game->streak++;
        hedge->berry_kind = BERRY_NONE;
        events_add(events, EVENT_BERRY_EATEN, box, golden);
        events_add(events, EVENT_SCORED, box, points);
    } else if (box.right < 0) {
        hedge->berry_kind = BERRY_NONE;
        if (!golden)
            game->streak = 0;
    }
}

static void meet_hedge(Rush *game, Hedge *hedge, const Events *events)
{
    const Box bird = box_grown(bird_box(&game->bird), -FORGIVEN_MARGIN);
    const double left = hedge->x - game->distance;
    if (left + HEDGE_WIDTH < bird.left) {
        hedge->passed = true;
        if (game->safe_ticks == 0) {
            game->score += HEDGE_POINTS;
            events_add(events, EVENT_SCORED, bird, HEDGE_POINTS);
        }
    } else if (left < bird.right && game->safe_ticks == 0 &&
               (bird.top < hedge->gap_top || bird.bottom > hedge->gap_bottom)) {
        events_add(events, EVENT_BIRD_HURT, bird, 0);
        game->streak = 0;
        game->safe_ticks = SAFE_TICKS;
        if (--game->lives == 0)
            game->phase = PHASE_LOST;
    }
}

static void step(void *state, const Command *command, const Events *events)
{
    Rush *const game = state;
    if (game->phase == PHASE_WAITING && command->action)
        game->phase = PHASE_PLAYING;
    if (game->phase != PHASE_PLAYING)
        return;

    bird_step(&game->bird, command->action);
    game->distance += ramp(game->distance, START_SPEED, TOP_SPEED) * TICK_SECONDS;
    count_down(&game->safe_ticks);
    for (int i = 0; i < RUSH_HEDGES; i++) {
        if (game->hedges[i].berry_kind != BERRY_NONE)
            meet_berry(game, &game->hedges[i], events);
        if (!game->hedges[i].passed)
            meet_hedge(game, &game->hedges[i], events);
    }
    if (game->hedges[0].x - game->distance < -2 * HEDGE_WIDTH)
        grow_hedge(game);
}

static Command autopilot(const void *state, Pilot *pilot)
{
    (void)pilot;
    const Rush *const game = state;
    const Hedge *next = game->hedges;
    while (next->passed)
        next++;
    /* Hops are centred in the gap. */
    const double lowest = (next->gap_top + next->gap_bottom - BIRD_SIZE + BIRD_HOP) / 2;
    return (Command){.action =
                         game->phase == PHASE_WAITING || bird_should_flap(&game->bird, lowest)};
}

static GameStatus status(const void *state)
{
    const Rush *const game = state;
    return (GameStatus){.phase = game->phase, .score = game->score, .lives = game->lives};
}

/* `after` is an x that the hedge lies a usual spacing beyond. */
static void archive_hedge(Hedge *hedge, double after, Archive *archive)
{
    static const char *const BERRIES[] = {
        [BERRY_NONE] = "none", [BERRY_RED] = "red", [BERRY_GOLDEN] = "golden", NULL};
    archive_double(archive, "hedge x", &hedge->x, after + SKY_WIDTH / 3.0, after + 2 * SKY_WIDTH);
    archive_double(archive, "gap top", &hedge->gap_top, 0, SKY_HEIGHT);
    archive_double(archive, "gap bottom", &hedge->gap_bottom, hedge->gap_top, SKY_HEIGHT);
    archive_bool(archive, "passed", &hedge->passed);
    hedge->berry_kind = (BerryKind)archive_word(archive, "berry", (int)hedge->berry_kind, BERRIES);
    archive_double(archive, "berry x", &hedge->berry.x, hedge->x - SKY_WIDTH, hedge->x);
    archive_double(archive, "berry y", &hedge->berry.y, -BERRY_SIZE, SKY_HEIGHT);
}

static void archive_state(void *state, Archive *archive)
{
    Rush *const game = state;
    bool begun = game->phase != PHASE_WAITING;
    archive_score(archive, &game->score);
    archive_int(archive, "lives", &game->lives, 0, RUSH_LIVES);
    archive_bool(archive, "begun", &begun);
    game->phase = game->lives == 0 ? PHASE_LOST : begun ? PHASE_PLAYING : PHASE_WAITING;
    archive_bits(archive, "luck", &game->rng.state);
    archive_int(archive, "streak", &game->streak, 0, ARCHIVED_COUNT_MAX);
    archive_int(archive, "safe ticks", &game->safe_ticks, 0, SAFE_TICKS);
    bird_archive(&game->bird, archive);
    archive_double(archive, "distance", &game->distance, 0, DISTANCE_MAX);
    archive_int(archive, "hedges grown", &game->hedges_grown, 0, ARCHIVED_COUNT_MAX);
    for (int i = 0; i < RUSH_HEDGES; i++)
        archive_hedge(&game->hedges[i],
                      i > 0 ? game->hedges[i - 1].x : game->distance - SKY_WIDTH * 2 / 3.0,
                      archive);
    archive_require(archive, !game->hedges[RUSH_HEDGES - 1].passed);
}

const Game RUSH = {
    .state_size = sizeof(Rush),
    .start = start,
    .step = step,
    .autopilot = autopilot,
    .status = status,
    .archive = archive_state,
};
