/* The life of sparks. effects_paint.c draws them. */
#include "scenes/effects.h"

#include "core/command.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"

static const double GRAVITY = 420;
static const double FULL_TURN = 6.283185307179586;
enum { CURTAIN_TICKS = 24, ROCKET_INTERVAL_TICKS = 9 };

static void add(Effects *effects, Spark spark)
{
    if (effects->count < SPARKS_MAX)
        effects->sparks[effects->count++] = spark;
}

static void burst(Effects *effects, Vec at, Hue hue, int pieces, double speed)
{
    /* In a chain of explosions, more debris would add bytes and hide the balls. */
    if (effects->count > SPARKS_MAX / 3)
        pieces = (pieces + 2) / 3;
    for (int i = 0; i < pieces; i++) {
        const double angle = FULL_TURN * (i + rng_between(&effects->rng, 0, 1)) / pieces;
        const double pace = speed * rng_between(&effects->rng, 0.6, 1);
        add(effects, (Spark){.kind = SPARK_DEBRIS,
                             .life = 20 + rng_below(&effects->rng, 14),
                             .at = at,
                             .velocity = {pace * cos(angle), pace * sin(angle) - speed / 3},
                             .hue = hue});
    }
}

static void add_shape(Effects *effects, SparkKind kind, Box box, Hue hue, int life)
{
    add(effects, (Spark){.kind = kind,
                         .life = life,
                         .at = box_centre(box),
                         .size = {box.right - box.left, box.bottom - box.top},
                         .hue = hue});
}

static void pop_up(Effects *effects, Vec at, int value, Hue hue)
{
    /* Points won together are shown together. */
    for (int i = 0; value > 0 && i < effects->count; i++) {
        Spark *const other = &effects->sparks[i];
        if (other->kind == SPARK_POPUP && other->value > 0 && other->age < 20 &&
            fabs(other->at.x - at.x) < 80 && fabs(other->at.y - at.y) < 50) {
            other->value += value;
            return;
        }
    }
    add(effects, (Spark){SPARK_POPUP, 0, 40, at, {0, -30}, {0, 0}, hue, value});
}

void effects_react(Effects *effects, const Event *event)
{
    const Vec at = box_centre(event->where);
    const Pickup pickup = (Pickup)event->detail;
    switch (event->kind) {
    case EVENT_BRICK_HIT:
    case EVENT_BRICK_GROWN:
        add_shape(effects, SPARK_FLASH, event->where, brick_art_hue((BrickColour)event->detail), 4);
        break;
    case EVENT_BRICK_BROKEN:
        add_shape(effects, SPARK_FLASH, event->where, brick_art_hue((BrickColour)event->detail), 4);
        burst(effects, at, brick_art_hue((BrickColour)event->detail), 5, 80);
        break;
    case EVENT_EXPLOSION: add_shape(effects, SPARK_RING, event->where, HUE_ORANGE, 12); break;
    case EVENT_LIGHTNING: burst(effects, at, HUE_CYAN, 8, 130); break;
    case EVENT_PADDLE_HIT: burst(effects, at, HUE_CYAN, 2, 60); break;
    case EVENT_PICKUP_CAUGHT:
        if (pickup != PICKUP_POINTS) /* its points say enough */
            pop_up(effects, (Vec){at.x, at.y - 14}, -event->detail, court_art_pickup_hue(pickup));
        break;
    case EVENT_BERRY_EATEN: burst(effects, at, event->detail ? HUE_YELLOW : HUE_RED, 9, 90); break;
    case EVENT_SCORED: pop_up(effects, at, event->detail, HUE_YELLOW); break;
    case EVENT_BALL_LOST: burst(effects, (Vec){at.x, at.y - 16}, HUE_RED, 8, 150); break;
    case EVENT_BIRD_HURT: burst(effects, at, HUE_GREEN, 16, 130); break;
    case EVENT_LEVEL_CLEARED:
        effects->sky = event->where;
        effects_celebrate(effects, 6 * ROCKET_INTERVAL_TICKS);
        break;
    case EVENT_LEVEL_BEGUN: effects->curtain_ticks = CURTAIN_TICKS; break;
    }
}

static void launch_rocket(Effects *effects)
{
    const double x = effects->sky.right * rng_between(&effects->rng, 0.08, 0.92);
    const double y = effects->sky.bottom * rng_between(&effects->rng, 0.1, 0.8);
    burst(effects, (Vec){x, y}, (Hue)rng_below(&effects->rng, HUE_WHITE), 26, 150);
}

void effects_step(Effects *effects)
{
    effects->tick++;
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Spark spark = effects->sparks[i];
        /* Moving them together on every other tick looks the same and halves the frames. */
        if (effects->tick % 2 == 0) {
            spark.at = vec_moved(spark.at, spark.velocity, 2 * TICK_SECONDS);
            spark.velocity.y += spark.kind == SPARK_DEBRIS ? GRAVITY * 2 * TICK_SECONDS : 0;
            spark.age += 2;
        }
        if (spark.age < spark.life)
            effects->sparks[kept++] = spark;
    }
    effects->count = kept;

    count_down(&effects->curtain_ticks);
    if (effects->fireworks_ticks > 0 && effects->fireworks_ticks-- % ROCKET_INTERVAL_TICKS == 0)
        launch_rocket(effects);
}

void effects_trail(Effects *effects, Vec at, Hue hue)
{
    if (effects->tick % 2 == 0 && effects->count < SPARKS_MAX / 2)
        add(effects, (Spark){.kind = SPARK_TRAIL, .life = 12, .at = at, .hue = hue});
}

void effects_celebrate(Effects *effects, int ticks)
{
    effects->fireworks_ticks = ticks;
}

bool effects_are_moving(const Effects *effects)
{
    return effects->count > 0 || effects->curtain_ticks > 0 || effects->fireworks_ticks > 0;
}

int effects_rows_shown(const Effects *effects, int rows)
{
    return effects ? rows - rows * effects->curtain_ticks / CURTAIN_TICKS : rows;
}
