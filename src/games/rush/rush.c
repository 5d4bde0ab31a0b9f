#include "games/rush/rush.h"

#include "games/rush/rush_archive.h"

/* The corners of the bird's box are air, and a hit there would feel unfair. */
static const double FORGIVEN_MARGIN = 5;
static const double MAGNET_REACH = 90; /* in front of the bird */
static const double MAGNET_FADE_TICKS = 20;
static const double MISJUDGEMENT = 36; /* of a gap's height, by the clumsiest autopilot */

enum {
    OBSTACLE_POINTS = 10,
    RED_POINTS = 10,
    GOLDEN_POINTS = 50,
    BERRIES_PER_MULTIPLE = 3,
    MULTIPLIER_MAX = 5,
};

static void start(void *state, const GameSetup *setup)
{
    *(Rush *)state = (Rush){.phase = PHASE_WAITING,
                            .bird.y = (SKY_HEIGHT - BIRD_SIZE) / 2.0,
                            .course = course_new(setup->seed),
                            .lives = RUSH_LIVES};
}

static void start_in_flight(void *state, const GameSetup *setup)
{
    start(state, setup);
    ((Rush *)state)->phase = PHASE_PLAYING;
}

int rush_multiplier(const Rush *game)
{
    return min_int(1 + game->streak / BERRIES_PER_MULTIPLE, MULTIPLIER_MAX);
}

Vec rush_item_corner(const Rush *game, const Obstacle *obstacle)
{
    const Vec item = obstacle->item;
    const double ahead = item.x - game->distance - (BIRD_X + BIRD_SIZE);
    const double pull =
        clamp(1 - ahead / MAGNET_REACH, 0, 1) * fmin(game->magnet_ticks / MAGNET_FADE_TICKS, 1);
    return (Vec){item.x, item.y + (game->bird.y - item.y) * pull};
}

static void take_item(Rush *game, ItemKind kind, Box box, const Events *events)
{
    events_add(events, EVENT_BERRY_EATEN, box, kind != ITEM_BERRY);
    if (kind == ITEM_SHIELD) {
        game->shield_ticks = RUSH_POWER_UP_TICKS;
    } else if (kind == ITEM_MAGNET) {
        game->magnet_ticks = RUSH_POWER_UP_TICKS;
    } else {
        const int points =
            (kind == ITEM_BERRY ? RED_POINTS : GOLDEN_POINTS) * rush_multiplier(game);
        game->score += points;
        game->streak++;
        events_add(events, EVENT_SCORED, box, points);
    }
}

static void meet_item(Rush *game, Obstacle *obstacle, const Events *events)
{
    const Vec corner = rush_item_corner(game, obstacle);
    const Box box = box_at(corner.x - game->distance, corner.y, BERRY_SIZE, BERRY_SIZE);
    if (box_touches(box, bird_box(&game->bird))) {
        take_item(game, obstacle->item_kind, box, events);
        obstacle->item_kind = ITEM_NONE;
    } else if (box.right < 0) {
        if (obstacle->item_kind == ITEM_BERRY)
            game->streak = 0;
        obstacle->item_kind = ITEM_NONE;
    }
}

static void take_hit(Rush *game, Box bird, const Events *events)
{
    game->safe_ticks = RUSH_SAFE_TICKS;
    if (game->shield_ticks > 0) {
        game->shield_ticks = 0;
        events_add(events, EVENT_EXPLOSION, bird, 0);
        return;
    }
    events_add(events, EVENT_BIRD_HURT, bird, 0);
    game->streak = 0;
    if (--game->lives == 0)
        game->phase = PHASE_LOST;
}

static bool hits(const Obstacle *obstacle, Box bird, double distance)
{
    bird.left += distance;
    bird.right += distance;
    for (int part = 0; part < OBSTACLE_PARTS; part++)
        if (box_overlaps(bird, obstacle_part(obstacle, part, distance)))
            return true;
    return false;
}

static void meet_obstacle(Rush *game, Obstacle *obstacle, const Events *events)
{
    const Box bird = box_grown(bird_box(&game->bird), -FORGIVEN_MARGIN);
    if (obstacle_end(obstacle) - game->distance < bird.left) {
        obstacle->passed = true;
        if (game->safe_ticks == 0) {
            game->score += OBSTACLE_POINTS;
            events_add(events, EVENT_SCORED, bird, OBSTACLE_POINTS);
        }
    } else if (obstacle->x - game->distance < bird.right && game->safe_ticks == 0 &&
               hits(obstacle, bird, game->distance)) {
        take_hit(game, bird, events);
    }
}

static void fly_on(Rush *game, const Events *events)
{
    const double before = game->distance;
    game->distance += milestones_speed(before) * TICK_SECONDS;
    const Medal medal = milestones_medal(game->distance);
    if (milestones_stage(game->distance) != milestones_stage(before))
        events_add(events, EVENT_LEVEL_BEGUN, box_at(0, 0, SKY_WIDTH, SKY_HEIGHT), 0);
    if (medal != milestones_medal(before))
        events_add(events, EVENT_MEDAL_EARNED, bird_box(&game->bird), (int)medal);
}

static void step(void *state, const Command *command, const Events *events)
{
    Rush *const game = state;
    if (game->phase == PHASE_WAITING && command->action)
        game->phase = PHASE_PLAYING;
    if (game->phase != PHASE_PLAYING)
        return;

    bird_step(&game->bird, command->action);
    fly_on(game, events);
    count_down(&game->safe_ticks);
    count_down(&game->shield_ticks);
    count_down(&game->magnet_ticks);
    for (int i = 0; i < COURSE_OBSTACLES; i++) {
        Obstacle *const obstacle = &game->course.obstacles[i];
        if (obstacle->item_kind != ITEM_NONE)
            meet_item(game, obstacle, events);
        if (!obstacle->passed)
            meet_obstacle(game, obstacle, events);
    }
    course_scroll(&game->course, game->distance);
}

static Command autopilot(const void *state, Pilot *pilot)
{
    const Rush *const game = state;
    const Obstacle *next = game->course.obstacles;
    while (next->passed)
        next++;
    if (pilot->planned_for != (uint32_t)next->x) {
        pilot->planned_for = (uint32_t)next->x;
        pilot->misjudgement = MISJUDGEMENT * pilot->clumsiness * rng_scatter(&pilot->luck);
    }
    /* Hops are centred in the gap. */
    const double lowest =
        obstacle_gap_middle(next) + (BIRD_HOP - BIRD_SIZE) / 2.0 + pilot->misjudgement;
    return (Command){.action =
                         game->phase == PHASE_WAITING || bird_should_flap(&game->bird, lowest)};
}

static GameStatus status(const void *state)
{
    const Rush *const game = state;
    return (GameStatus){.phase = game->phase, .score = game->score, .lives = game->lives};
}

#define SHARED_RULES                                                                               \
    .state_size = sizeof(Rush), .step = step, .autopilot = autopilot, .status = status,            \
    .archive = rush_archive

const Game RUSH = {.start = start, SHARED_RULES};
const Game RACE = {.start = start_in_flight, SHARED_RULES};
