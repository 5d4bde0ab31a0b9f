#include "games/rush/obstacle.h"

#include <assert.h>

static const double SLIDE_REACH = 44;
static const double SLIDE_PERIOD = 360; /* in distance flown */
static const double PILLAR_HEIGHT_MIN = 8;
static const double WASP_SPEED = 0.6;    /* towards the bird, as a share of its own */
static const Vec SECOND_WASP = {30, 42}; /* behind the first, and further from the gap */

double obstacle_end(const Obstacle *obstacle)
{
    static const double WIDTHS[OBSTACLE_KIND_COUNT] = {[OBSTACLE_HEDGE] = HEDGE_WIDTH,
                                                       [OBSTACLE_PILLARS] = HEDGE_WIDTH,
                                                       [OBSTACLE_WASPS] = 48,
                                                       [OBSTACLE_CLOUDS] = 104};
    return obstacle->x + WIDTHS[obstacle->kind];
}

double obstacle_gap_middle(const Obstacle *obstacle)
{
    return (obstacle->gap_top + obstacle->gap_bottom) / 2;
}

/* The way that y goes from the gap to the middle of the sky: 1 or -1. */
static double inwards(const Obstacle *obstacle)
{
    return obstacle_gap_middle(obstacle) > SKY_HEIGHT / 2.0 ? -1 : 1;
}

/* A zigzag, since sin() differs between C libraries. It is 0 as the bird passes. */
static double slide(const Obstacle *obstacle, double ahead)
{
    const double turns = ahead / SLIDE_PERIOD - 0.25;
    const double zigzag = 4 * fabs(turns - floor(turns) - 0.5) - 1;
    return clamp(inwards(obstacle) * SLIDE_REACH * zigzag, PILLAR_HEIGHT_MIN - obstacle->gap_top,
                 SKY_HEIGHT - PILLAR_HEIGHT_MIN - obstacle->gap_bottom);
}

static Box wasp(const Obstacle *obstacle, int index, double ahead)
{
    const double side = inwards(obstacle);
    const double first_top = side > 0 ? obstacle->gap_bottom : obstacle->gap_top - WASP_SIZE;
    return box_at(obstacle->x + WASP_SPEED * ahead + index * SECOND_WASP.x,
                  first_top + side * index * SECOND_WASP.y, WASP_SIZE, WASP_SIZE);
}

Box obstacle_part(const Obstacle *obstacle, int part, double distance)
{
    assert(part >= 0 && part < OBSTACLE_PARTS);
    const double ahead = obstacle->x - distance - BIRD_X;
    if (obstacle->kind == OBSTACLE_WASPS)
        return wasp(obstacle, part, ahead);
    const double shift = obstacle->kind == OBSTACLE_PILLARS ? slide(obstacle, ahead) : 0;
    const double end = obstacle_end(obstacle);
    return part == 0 ? (Box){obstacle->x, 0, end, obstacle->gap_top + shift}
                     : (Box){obstacle->x, obstacle->gap_bottom + shift, end, SKY_HEIGHT};
}
