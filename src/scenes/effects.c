/* The life of sparks. effects_paint.c draws them. */
#include "scenes/effects.h"

#include "core/command.h"
#include "scenes/brick_art.h"
#include "scenes/court_art.h"
#include "scenes/pickup_art.h"

static const double GRAVITY = 420;
static const double FULL_TURN = 6.283185307179586;
enum {
    CURTAIN_TICKS = 24,
    GIVE_TICKS = 12,
    ROCKET_INTERVAL_TICKS = 11,
    /* More than three large flashes in a second can cause seizures. */
    LARGE_FLASH_INTERVAL_TICKS = TICKS_PER_SECOND / 3 + 1,
    SMALL_LIGHTS_MAX = 2, /* at once, lest they add up to a large one */
};

static void add(Effects *effects, Spark spark)
{
    if (effects->count < SPARKS_MAX)
        effects->sparks[effects->count++] = spark;
}

static int count_of_kind(const Effects *effects, SparkKind kind)
{
    int count = 0;
    for (int i = 0; i < effects->count; i++)
        count += effects->sparks[i].kind == kind;
    return count;
}

static void burst(Effects *effects, Vec at, Colour colour, int pieces, double speed)
{
    /* In a chain of explosions, more shards would add bytes and hide the balls. */
    if (count_of_kind(effects, SPARK_SHARD) > 2 * pieces)
        pieces = (pieces + 2) / 3;
    for (int i = 0; i < pieces; i++) {
        const double angle = FULL_TURN * (i + rng_between(&effects->rng, 0, 1)) / pieces;
        const double pace = speed * rng_between(&effects->rng, 0.6, 1);
        add(effects, (Spark){.kind = SPARK_SHARD,
                             .life = 20 + rng_below(&effects->rng, 14),
                             .at = at,
                             .velocity = {pace * cos(angle), pace * sin(angle) - speed / 3},
                             .colour = colour});
    }
}

static void shine(Effects *effects, Vec at, Colour colour, double radius, int life)
{
    add(effects, (Spark){.kind = SPARK_LIGHT,
                         .life = life,
                         .at = at,
                         .size = {radius, radius},
                         .colour = colour});
}

static void flash_large(Effects *effects, Vec at, Colour colour, double radius)
{
    if (effects->dark_ticks > 0)
        return;
    effects->dark_ticks = LARGE_FLASH_INTERVAL_TICKS;
    shine(effects, at, colour, radius, 16);
}

static void flash_brick(Effects *effects, const Event *event)
{
    const Box box = event->where;
    add(effects,
        (Spark){.kind = SPARK_FLASH,
                .life = 4,
                .at = box_centre(box),
                .size = {box.right - box.left, box.bottom - box.top},
                .colour = hue_shade(brick_art_hue((BrickColour)event->detail), SHADE_GLINT)});
}

static void shatter(Effects *effects, const Event *event)
{
    const Colour colour = hue_shade(brick_art_hue((BrickColour)event->detail), SHADE_BASE);
    flash_brick(effects, event);
    const bool is_swarm = effects->ball_count > LONE_BALLS_MAX;
    burst(effects, box_centre(event->where), colour, is_swarm ? 3 : 5, 80);
    if (!is_swarm && count_of_kind(effects, SPARK_LIGHT) < SMALL_LIGHTS_MAX)
        shine(effects, box_centre(event->where), colour, 32, 12);
}

static void pop_up(Effects *effects, Spark popup)
{
    /* Points won together are shown together. */
    for (int i = 0; !popup.word && i < effects->count; i++) {
        Spark *const other = &effects->sparks[i];
        if (other->kind == SPARK_POPUP && !other->word && other->age < 20 &&
            fabs(other->at.x - popup.at.x) < 80 && fabs(other->at.y - popup.at.y) < 50) {
            other->points += popup.points;
            return;
        }
    }
    popup.kind = SPARK_POPUP;
    popup.life = popup.word ? 56 : 40;
    popup.velocity = (Vec){0, -30};
    add(effects, popup);
}

static void name_pickup(Effects *effects, Vec at, Pickup pickup)
{
    shine(effects, at, pickup_art_colour(pickup), 26, 12);
    if (pickup != PICKUP_POINTS) /* its points say enough */
        pop_up(effects, (Spark){.at = {at.x, at.y - 14},
                                .colour = pickup_art_colour(pickup),
                                .word = PICKUPS[pickup].name});
}

static void announce(Effects *effects, Vec at, const char *word, Hue hue)
{
    pop_up(effects, (Spark){.at = at, .colour = hue_shade(hue, SHADE_LIGHT), .word = word});
}

static void explode(Effects *effects, Vec at, Hue hue, int pieces, double radius)
{
    flash_large(effects, at, hue_shade(hue, SHADE_BASE), radius);
    burst(effects, at, hue_shade(hue, SHADE_LIGHT), pieces, 150);
}

/* Rings of every colour spread from the last brick. */
static void finish(Effects *effects, Vec at)
{
    enum { SHARDS_PER_RING = 24 };
    flash_large(effects, at, hue_shade(HUE_YELLOW, SHADE_LIGHT), 110);
    for (int ring = HUE_RED; ring <= HUE_CYAN; ring++)
        for (int i = 0; i < SHARDS_PER_RING; i++) {
            const double angle = FULL_TURN * (i + 0.5 * ring) / SHARDS_PER_RING;
            const double pace = 330 - 50.0 * ring;
            add(effects, (Spark){.kind = SPARK_SHARD,
                                 .life = 50,
                                 .at = at,
                                 .velocity = {pace * cos(angle), pace * sin(angle) - 80},
                                 .colour = hue_shade((Hue)ring, SHADE_BASE)});
        }
}

void effects_react(Effects *effects, const Event *event)
{
    const Vec at = box_centre(event->where);
    switch (event->kind) {
    case EVENT_BRICK_HIT:
    case EVENT_BRICK_GROWN: flash_brick(effects, event); break;
    case EVENT_BRICK_BROKEN: shatter(effects, event); break;
    case EVENT_EXPLOSION: explode(effects, at, HUE_ORANGE, 8, 72); break;
    case EVENT_LIGHTNING: explode(effects, at, HUE_CYAN, 8, 60); break;
    case EVENT_PADDLE_HIT: effects->give_ticks = GIVE_TICKS; break;
    case EVENT_PADDLE_STRUCK:
        effects->give_ticks = GIVE_TICKS;
        burst(effects, at, pickup_art_colour(PICKUP_NARROW), 8, 120);
        break;
    case EVENT_CREATURE_HIT: burst(effects, at, hue_shade(HUE_YELLOW, SHADE_LIGHT), 4, 170); break;
    case EVENT_CREATURE_BEATEN:
        explode(effects, at, HUE_MAGENTA, 14, 48 + (event->where.right - at.x) / 2);
        break;
    case EVENT_PORTAL: burst(effects, at, hue_shade(HUE_CYAN, SHADE_LIGHT), 3, 70); break;
    case EVENT_LAST_BLOW: finish(effects, at); break;
    case EVENT_PICKUP_CAUGHT: name_pickup(effects, at, (Pickup)event->detail); break;
    case EVENT_BERRY_EATEN:
        burst(effects, at, hue_shade(event->detail ? HUE_YELLOW : HUE_RED, SHADE_BASE), 9, 90);
        break;
    case EVENT_SCORED:
        pop_up(effects, (Spark){.at = at,
                                .colour = hue_shade(HUE_YELLOW, SHADE_LIGHT),
                                .points = event->detail});
        break;
    case EVENT_BALL_LOST:
        burst(effects, (Vec){at.x, at.y - 16}, hue_shade(HUE_RED, SHADE_BASE), 6, 150);
        break;
    case EVENT_BIRD_HURT: explode(effects, at, HUE_YELLOW, 16, 50); break;
    case EVENT_LEVEL_CLEARED:
        effects->sky = event->where;
        effects_celebrate(effects, 5 * ROCKET_INTERVAL_TICKS);
        break;
    case EVENT_LEVEL_BEGUN: effects->curtain_ticks = CURTAIN_TICKS; break;
    case EVENT_MEDAL_EARNED: burst(effects, at, hue_shade(HUE_WHITE, SHADE_GLINT), 22, 150); break;
    case EVENT_ROW_SENT: announce(effects, at, "ROW SENT", HUE_YELLOW); break;
    case EVENT_ROW_BLOCKED: announce(effects, at, "BLOCKED", HUE_CYAN); break;
    case EVENT_ROW_THREATENS: break; /* the scene warns of it, with effects or without */
    }
}

static void launch_rocket(Effects *effects)
{
    const double x = effects->sky.right * rng_between(&effects->rng, 0.08, 0.92);
    const double y = effects->sky.bottom * rng_between(&effects->rng, 0.1, 0.8);
    explode(effects, (Vec){x, y}, (Hue)rng_below(&effects->rng, HUE_WHITE), 22, 56);
}

void effects_step(Effects *effects)
{
    effects->tick++;
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Spark spark = effects->sparks[i];
        /* Moving them together on every other tick looks the same and halves their bytes. */
        if (effects->tick % 2 == 0) {
            spark.at = vec_moved(spark.at, spark.velocity, 2 * TICK_SECONDS);
            spark.velocity.y += spark.kind == SPARK_SHARD ? GRAVITY * 2 * TICK_SECONDS : 0;
            spark.age += 2;
        }
        if (spark.age < spark.life)
            effects->sparks[kept++] = spark;
    }
    effects->count = kept;

    count_down(&effects->dark_ticks);
    count_down(&effects->give_ticks);
    count_down(&effects->curtain_ticks);
    if (effects->fireworks_ticks > 0 && effects->fireworks_ticks-- % ROCKET_INTERVAL_TICKS == 0)
        launch_rocket(effects);
}

void effects_trail(Effects *effects, Vec at, Colour colour, int ball_count)
{
    effects->ball_count = ball_count;
    /* The balls share one length of trail between them. */
    const int life = 38 - 6 * ball_count;
    if (life > 6 && effects->tick % 2 == 0 && effects->count < SPARKS_MAX / 2)
        add(effects, (Spark){.kind = SPARK_TRAIL, .life = life, .at = at, .colour = colour});
}

void effects_celebrate(Effects *effects, int ticks)
{
    effects->fireworks_ticks = ticks;
}

bool effects_are_moving(const Effects *effects)
{
    return effects->count > 0 || effects->give_ticks > 0 || effects->curtain_ticks > 0 ||
           effects->fireworks_ticks > 0;
}

double effects_paddle_give(const Effects *effects)
{
    /* In three steps, since each one redraws the whole paddle. */
    return ceil(3.0 * effects->give_ticks / GIVE_TICKS) / 3;
}

int effects_rows_shown(const Effects *effects, int rows)
{
    return effects ? rows - rows * effects->curtain_ticks / CURTAIN_TICKS : rows;
}
