/* What is in the bird's way. Where an obstacle's parts are depends only on how far the course has
 * scrolled, so it is the same for every bird. */
#ifndef GAMES_RUSH_OBSTACLE_H
#define GAMES_RUSH_OBSTACLE_H

#include "games/bird/bird.h"

enum { HEDGE_WIDTH = 28, WASP_SIZE = 28, OBSTACLE_PARTS = 2 };

/* In the order in which the stages bring them. */
typedef enum {
    OBSTACLE_HEDGE,   /* brambles with a gap */
    OBSTACLE_PILLARS, /* the gap slides up and down */
    OBSTACLE_WASPS,   /* they fly at the bird, along the line that it was on */
    OBSTACLE_CLOUDS,  /* the gap is a long tunnel */
    OBSTACLE_KIND_COUNT
} ObstacleKind;

typedef enum { ITEM_NONE, ITEM_BERRY, ITEM_GOLDEN_BERRY, ITEM_SHIELD, ITEM_MAGNET } ItemKind;

/* An obstacle, and the item that leads up to it. Positions are along the course; subtract the
 * distance flown for the screen. */
typedef struct {
    ObstacleKind kind;
    double x;
    double gap_top, gap_bottom; /* a way through, as it is when the bird gets there */
    bool passed;
    ItemKind item_kind;
    Vec item; /* top left corner */
} Obstacle;

/* The x at which a bird has left it behind. */
double obstacle_end(const Obstacle *obstacle);
double obstacle_gap_middle(const Obstacle *obstacle);
/* One of the parts that hurt: a wasp, or what is above the gap and then what is below it. */
Box obstacle_part(const Obstacle *obstacle, int part, double distance);

#endif
