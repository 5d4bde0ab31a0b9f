/* What moves in a level beside the balls, as its file describes it. It holds no pointer. */
#ifndef LEVELS_MOVERS_H
#define LEVELS_MOVERS_H

#include "core/geometry.h"
#include "levels/pickup.h"

enum {
    SLIDES_MAX = 8,
    PORTALS_MAX = 4,
    CREATURES_MAX = 8,
    BEHAVIOURS_MAX = 4,
    CREATURE_HITS_MAX = 999,
    CREATURE_NAME_BYTES = 48,
    SHAPE_COLUMNS_MAX = 32,
    SHAPE_ROWS_MAX = 12,
    PORTAL_SIDE = 24,
};

/* One dot of a shape is one pixel in an 80x24 window. */
#define SHAPE_DOT_WIDTH 6.0
#define SHAPE_DOT_HEIGHT 7.5

/* Rows that sway from side to side. */
typedef struct {
    int first_row, last_row; /* from 1 */
    int reach;               /* each way; to the left first if it is negative */
    int seconds;             /* there and back */
} Slide;

/* A ball that enters either end comes out of the other. */
typedef struct {
    int x[2], y[2];
} Portal;

typedef enum { ATTACK_NONE, ATTACK_DROP, ATTACK_AIM, ATTACK_SPRAY, ATTACK_COUNT } Attack;

typedef struct {
    int hits; /* it applies once the creature has no more than these left */
    int reach_x, reach_y, seconds;
    Attack attack;
    int attack_seconds;
    Pickup drops; /* when it ends */
} Behaviour;

/* Each dot is a brick colour's letter, in lower case for its dark shade, or '.' for none. */
typedef struct {
    int columns, rows;
    char dots[SHAPE_ROWS_MAX][SHAPE_COLUMNS_MAX + 1];
} Shape;

typedef struct {
    bool is_boss;
    char name[CREATURE_NAME_BYTES];
    int x, y; /* the middle of its path */
    Shape shape;
    int behaviour_count;
    Behaviour behaviours[BEHAVIOURS_MAX]; /* the first has all its hits */
} Creature;

typedef struct {
    int slide_count, portal_count, creature_count;
    Slide slides[SLIDES_MAX];
    Portal portals[PORTALS_MAX];
    Creature creatures[CREATURES_MAX];
} Movers;

static inline bool movers_are_any(const Movers *movers)
{
    return movers->slide_count + movers->portal_count + movers->creature_count > 0;
}

static inline Box portal_box(const Portal *portal, int end)
{
    return box_around((Vec){portal->x[end], portal->y[end]}, PORTAL_SIDE, PORTAL_SIDE);
}

static inline Box creature_box(const Creature *creature, Vec centre)
{
    return box_around(centre, creature->shape.columns * SHAPE_DOT_WIDTH,
                      creature->shape.rows * SHAPE_DOT_HEIGHT);
}

/* Which of its behaviours it has with so many hits left. */
static inline int creature_behaviour(const Creature *creature, int hits)
{
    int index = creature->behaviour_count - 1;
    while (index > 0 && hits > creature->behaviours[index].hits)
        index--;
    return index;
}

#endif
