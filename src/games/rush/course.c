#include "games/rush/course.h"

#include <string.h>

#include "games/rush/milestones.h"

static const double START_GAP = 136, NARROWEST_GAP = 92;
/* From the end of one obstacle to the next: about two seconds. */
static const double START_SPACING = 144, WIDEST_SPACING = 252;
/* The bird climbs 105 units a second at five flaps a second, and falls slower than that just after
 * a flap. With this limit on the step from one gap to the next, every course can be flown. */
static const double GAP_SHIFT_MAX = 70;
static const double WASP_SHIFT = 60;
static const double WALL_HEIGHT_MIN = 12;
static const double GOLDEN_DETOUR = 44;
static const double NEW_KIND_SHARE = 0.6;

enum { GOLDEN_INTERVAL = 5, POWER_UP_INTERVAL = 15, FIRST_POWER_UP = 8 }; /* in obstacles */

static double ramp(double x, double from, double to)
{
    return from + (to - from) * milestones_difficulty(x);
}

/* Each of the first stages brings one kind, and has mostly that. Later ones mix them all. */
static ObstacleKind choose_kind(Rng *rng, double x)
{
    const int stage = milestones_stage(x - SKY_WIDTH);
    if (stage >= OBSTACLE_KIND_COUNT)
        return (ObstacleKind)rng_below(rng, OBSTACLE_KIND_COUNT);
    if (stage == 0 || rng_chance(rng, NEW_KIND_SHARE))
        return (ObstacleKind)stage;
    return (ObstacleKind)rng_below(rng, stage);
}

static double gap_height(ObstacleKind kind, double x)
{
    /* A gap that moves, or that takes several flaps to pass, leaves more room. */
    static const double EXTRA[OBSTACLE_KIND_COUNT] = {
        [OBSTACLE_PILLARS] = 22, [OBSTACLE_CLOUDS] = 8};
    return kind == OBSTACLE_WASPS ? NARROWEST_GAP : ramp(x, START_GAP, NARROWEST_GAP) + EXTRA[kind];
}

static double choose_gap_middle(Rng *rng, ObstacleKind kind, double height, double before)
{
    const double centre = SKY_HEIGHT / 2.0;
    /* The way past wasps is in the other half of the sky, which puts them on the line before. */
    if (kind == OBSTACLE_WASPS)
        return before > centre ? fmin(before - WASP_SHIFT, centre - 1)
                               : fmax(before + WASP_SHIFT, centre + 1);
    const double y_min = WALL_HEIGHT_MIN + height / 2;
    const double y_max = SKY_HEIGHT - y_min;
    return rng_between(rng, clamp(before - GAP_SHIFT_MAX, y_min, y_max),
                       clamp(before + GAP_SHIFT_MAX, y_min, y_max));
}

static ItemKind item_before(int number)
{
    if (number % POWER_UP_INTERVAL == FIRST_POWER_UP)
        return number / POWER_UP_INTERVAL % 2 == 0 ? ITEM_SHIELD : ITEM_MAGNET;
    return number % GOLDEN_INTERVAL == 0 ? ITEM_GOLDEN_BERRY : ITEM_BERRY;
}

/* Adds an obstacle on the right. Its item lies on the way to it from the one before. */
static void lay_obstacle(Course *course)
{
    Obstacle *const last = &course->obstacles[COURSE_OBSTACLES - 1];
    const Obstacle before = *last;
    memmove(course->obstacles, course->obstacles + 1, (COURSE_OBSTACLES - 1) * sizeof(Obstacle));

    const double x = obstacle_end(&before) + ramp(before.x, START_SPACING, WIDEST_SPACING);
    const ObstacleKind kind = choose_kind(&course->rng, x);
    const double height = gap_height(kind, x);
    const double middle =
        choose_gap_middle(&course->rng, kind, height, obstacle_gap_middle(&before));

    const ItemKind item = item_before(++course->laid);
    const double easy_y = (obstacle_gap_middle(&before) + middle - BERRY_SIZE) / 2;
    const double detour =
        item == ITEM_GOLDEN_BERRY ? copysign(GOLDEN_DETOUR, SKY_HEIGHT / 2.0 - easy_y) : 0;
    *last = (Obstacle){.kind = kind,
                       .x = x,
                       .gap_top = middle - height / 2,
                       .gap_bottom = middle + height / 2,
                       .item_kind = item,
                       .item = {(obstacle_end(&before) + x - BERRY_SIZE) / 2, easy_y + detour}};
}

Course course_new(uint64_t seed)
{
    /* The first obstacle follows one that is never seen. */
    Course course = {.rng = {seed},
                     .obstacles[COURSE_OBSTACLES - 1] = {.x = 110, .gap_bottom = SKY_HEIGHT}};
    for (int i = 0; i < COURSE_OBSTACLES; i++)
        lay_obstacle(&course);
    return course;
}

void course_scroll(Course *course, double distance)
{
    if (obstacle_end(&course->obstacles[0]) - distance < -HEDGE_WIDTH)
        lay_obstacle(course);
}
