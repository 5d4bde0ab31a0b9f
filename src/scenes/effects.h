/* Decoration: shards, trails, light and pop-ups. It reads what happened in a tick, has its own
 * random numbers, and never affects play. */
#ifndef SCENES_EFFECTS_H
#define SCENES_EFFECTS_H

#include "core/events.h"
#include "core/rng.h"
#include "scenes/viewport.h"

/* In the order in which they are painted. */
typedef enum {
    SPARK_TRAIL,
    SPARK_LIGHT,
    SPARK_FLASH, /* over a brick */
    SPARK_SHARD,
    SPARK_POPUP,
} SparkKind;

/* Any short-lived thing. */
typedef struct {
    SparkKind kind;
    int age, life; /* in ticks */
    Vec at, velocity;
    Vec size;
    Colour colour;
    int points;       /* what a pop-up says, */
    const char *word; /* unless it says this */
} Spark;

enum { SPARKS_MAX = 320 };

/* Start from {0}. */
typedef struct {
    Rng rng;
    uint32_t tick;
    int count;
    Spark sparks[SPARKS_MAX];
    int dark_ticks;    /* until there may be another large flash */
    int give_ticks;    /* left of the paddle's springing back */
    int curtain_ticks; /* left of a new level's bricks coming in */
    int fireworks_ticks;
    int ball_count; /* as last told by a trail */
    Box sky;        /* where the fireworks are */
} Effects;

void effects_step(Effects *effects);
void effects_react(Effects *effects, const Event *event);
/* Leaves a bit of trail behind one of so many balls. */
void effects_trail(Effects *effects, Vec at, Colour colour, int ball_count);
void effects_celebrate(Effects *effects, int ticks);
bool effects_are_moving(const Effects *effects);

/* How far the paddle is pressed down, from 0 to 1. */
double effects_paddle_give(const Effects *effects);
/* How many of a level's rows have come in so far. Here and below, `effects` may be NULL. */
int effects_rows_shown(const Effects *effects, int rows);
/* Trails go behind what moves, and the rest in front. */
void effects_paint_behind(const Effects *effects, Canvas *canvas, const Viewport *view);
void effects_paint_in_front(const Effects *effects, Canvas *canvas, const Viewport *view);

#endif
