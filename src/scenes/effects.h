/* Decoration: debris, trails, flashes and pop-ups. It reads what happened in a tick, has its own
 * random numbers, and never affects play. */
#ifndef SCENES_EFFECTS_H
#define SCENES_EFFECTS_H

#include "core/events.h"
#include "core/rng.h"
#include "scenes/viewport.h"

typedef enum {
    SPARK_TRAIL,
    SPARK_FLASH,
    SPARK_RING,
    SPARK_DEBRIS,
    SPARK_POPUP,
} SparkKind;

/* Any short-lived thing. */
typedef struct {
    SparkKind kind;
    int age, life; /* in ticks */
    Vec at, velocity;
    Vec size;
    Hue hue;
    int value; /* a pop-up's points, or minus its Pickup */
} Spark;

enum { SPARKS_MAX = 320 };

/* Start from {0}. */
typedef struct {
    Rng rng;
    uint32_t tick;
    int count;
    Spark sparks[SPARKS_MAX];
    int curtain_ticks; /* left of a new level's bricks coming in */
    int fireworks_ticks;
    Box sky; /* where the fireworks are */
} Effects;

void effects_step(Effects *effects);
void effects_react(Effects *effects, const Event *event);
/* Leaves a bit of trail; a hue other than HUE_WHITE makes it burn. */
void effects_trail(Effects *effects, Vec at, Hue hue);
void effects_celebrate(Effects *effects, int ticks);
bool effects_are_moving(const Effects *effects);

/* How many of a level's rows have come in so far. `effects` may be NULL. */
int effects_rows_shown(const Effects *effects, int rows);
/* Trails go behind the bricks, and the rest in front. `effects` may be NULL. */
void effects_paint_behind(const Effects *effects, Canvas *canvas, const Viewport *view);
void effects_paint_in_front(const Effects *effects, Canvas *canvas, const Viewport *view);

#endif
