#include "scenes/rush_scene.h"

#include <stdio.h>

#include "base/memory.h"
#include "games/rush/rush.h"
#include "scenes/bird/bramble.h"
#include "scenes/bird/flight.h"
#include "scenes/bird/flock.h"
#include "scenes/bird/rush_legends.h"

static const double ANNOUNCEMENT_SECONDS = 2.5;

/* After the last they come round again. */
static const struct {
    Hour hour;
    const char *name;
    const char *advice; /* for the first time round */
} STAGES[] = {
    {HOUR_DAY, "DAY", NULL},
    {HOUR_SUNSET, "SUNSET", "The pillars slide"},
    {HOUR_NIGHT, "NIGHT", "Dodge the wasps"},
    {HOUR_STORM, "STORM", "Hold your height"},
    {HOUR_DAWN, "DAWN", "All of them at once"},
};

/* With effects on, the course moves on every other tick, as sparks do. Each step sends every edge
 * again, so this keeps the bytes from rising with the speed. */
static double distance_shown(const Rush *game, const Effects *effects)
{
    const bool waits = effects && effects->tick % 2 == 1 && game->phase == PHASE_PLAYING;
    return fmax(game->distance - (waits ? milestones_speed(game->distance) * TICK_SECONDS : 0), 0);
}

static void paint_obstacle(Flight *flight, const Obstacle *obstacle, double distance)
{
    static WallPainter *const WALLS[OBSTACLE_KIND_COUNT] = {[OBSTACLE_HEDGE] = bramble_paint,
                                                            [OBSTACLE_PILLARS] = walls_paint_pillar,
                                                            [OBSTACLE_CLOUDS] = walls_paint_cloud};
    const Box first = obstacle_part(obstacle, 0, distance);
    const Box second = obstacle_part(obstacle, 1, distance);
    if (obstacle->kind == OBSTACLE_WASPS) {
        flight_paint_sprite(flight, first, sprites_wasp);
        flight_paint_sprite(flight, second, sprites_wasp);
    } else {
        flight_paint_walls(flight, (Box){first.left, first.bottom, first.right, second.top},
                           WALLS[obstacle->kind]);
    }
}

static void paint_item(Flight *flight, ItemKind kind, Vec corner)
{
    if (kind == ITEM_SHIELD || kind == ITEM_MAGNET)
        flight_paint_sprite(flight, box_at(corner.x, corner.y, BERRY_SIZE, BERRY_SIZE),
                            kind == ITEM_SHIELD ? sprites_shield : sprites_magnet);
    else if (kind != ITEM_NONE)
        flight_paint_berry(flight, corner, kind == ITEM_GOLDEN_BERRY);
}

/* A hurt bird is pale, or blinks where that would not show, while nothing can touch it. */
static void paint_bird(Flight *flight, const Rush *game, Hue hue, bool shows_shield)
{
    const bool hurt = game->safe_ticks > 0;
    if (!hurt || flight->canvas.look.depth != DEPTH_MONO || game->safe_ticks / 10 % 3 != 2)
        flight_paint_bird(flight, &game->bird,
                          hurt                                     ? HUE_WHITE
                          : shows_shield && game->shield_ticks > 0 ? HUE_CYAN
                                                                   : hue);
}

/* Returns the column where the next may go. */
static int paint_power_up(Canvas *canvas, int column, int row, const char *name, Hue hue, int ticks)
{
    if (ticks == 0)
        return column;
    char text[32];
    snprintf(text, sizeof text, " %s %2d ", name, seconds_left(ticks));
    return canvas_text(canvas, column, row, text,
                       canvas_pen_on(canvas, hue_shade(hue, SHADE_BASE))) +
           1;
}

static bool has_just_passed(const Rush *game, double mark)
{
    return mark > 0 && game->distance - mark < ANNOUNCEMENT_SECONDS * milestones_speed(mark);
}

static void announce(Canvas *canvas, Rect field, const Rush *game)
{
    static const Hue MEDAL_HUES[MEDAL_COUNT] = {[MEDAL_BRONZE] = HUE_ORANGE,
                                                [MEDAL_SILVER] = HUE_WHITE,
                                                [MEDAL_GOLD] = HUE_YELLOW,
                                                [MEDAL_PLATINUM] = HUE_CYAN};
    const int stage = milestones_stage(game->distance);
    const Medal medal = milestones_medal(game->distance);
    const int row = field.y / 2 + 1;
    char text[64];
    if (has_just_passed(game, (double)stage * STAGE_LENGTH)) {
        snprintf(text, sizeof text, "STAGE %d · %s", stage + 1,
                 STAGES[stage % COUNT_OF(STAGES)].name);
        panel_caption(canvas, field, row, text, PEN_HEADING);
        if (stage < COUNT_OF(STAGES))
            panel_caption(canvas, field, row + 1, STAGES[stage].advice, PEN_TEXT);
    } else if (has_just_passed(game, MEDALS[medal].metres * UNITS_PER_METRE)) {
        const char *const star = canvas->look.blocks ? "★" : "*";
        snprintf(text, sizeof text, "%s %s medal %s", star, MEDALS[medal].name, star);
        panel_caption(canvas, field, row, text,
                      (Pen){hue_shade(MEDAL_HUES[medal], SHADE_LIGHT), COLOUR_CLEAR});
    }
}

static void paint_together(const Contender *contenders, int count, const Effects *effects,
                           Canvas *canvas, const Viewport *view)
{
    const Rush *const game = contenders[0].state;
    const Hour hour = STAGES[milestones_stage(game->distance) % COUNT_OF(STAGES)].hour;
    const double distance = distance_shown(game, effects);
    Flight flight = flight_begin(canvas, view, hour, distance, effects);
    for (int i = 0; i < COURSE_OBSTACLES; i++) {
        const Obstacle *const obstacle = &game->course.obstacles[i];
        paint_item(&flight, obstacle->item_kind, rush_item_corner(game, obstacle));
        paint_obstacle(&flight, obstacle, distance);
    }
    effects_paint_in_front(effects, canvas, view);
    flock_paint(&flight, contenders, count);
    paint_bird(&flight, game, effects ? contenders[0].hue : HUE_GREEN,
               count == 1); /* among rivals, a hue is a name */

    const Rect field = view->area;
    const int row = field.y / 2;
    const int column = paint_power_up(canvas, field.x + field.width / 4, row, "SHIELD", HUE_CYAN,
                                      game->shield_ticks);
    paint_power_up(canvas, column, row, "MAGNET", HUE_MAGENTA, game->magnet_ticks);
    if (game->phase == PHASE_PLAYING)
        announce(canvas, field, game);
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    paint_together(&(Contender){.state = state, .hue = HUE_GREEN}, 1, effects, canvas, view);
}

static void describe(const void *state, Hud *hud)
{
    const Rush *const game = state;
    const Medal medal = milestones_medal(game->distance);
    snprintf(hud->readout, sizeof hud->readout, "%d m  STREAK %d",
             milestones_metres(game->distance), game->streak);
    hud->title = medal == MEDAL_NONE ? "" : MEDALS[medal].name;
    hud->multiplier = rush_multiplier(game);
}

static void sum_up(const void *state, char *text, size_t size)
{
    const Rush *const game = state;
    const Medal medal = milestones_medal(game->distance);
    const int metres = milestones_metres(game->distance);
    if (medal == MEDAL_NONE)
        snprintf(text, size, "%d m: a medal takes %d", metres, MEDALS[MEDAL_BRONZE].metres);
    else
        snprintf(text, size, "%d m: %s medal", metres, MEDALS[medal].name);
}

const Scene RUSH_SCENE = {.fit = flight_fit,
                          .paint = paint,
                          .describe = describe,
                          .sum_up = sum_up,
                          .legends = RUSH_LEGENDS};

static void describe_race(const void *state, Hud *hud)
{
    snprintf(hud->readout, sizeof hud->readout, "%d m",
             milestones_metres(((const Rush *)state)->distance));
}

const Scene RACE_SCENE = {.fit = flight_fit,
                          .paint = paint,
                          .paint_together = paint_together,
                          .describe = describe_race,
                          .legends = RACE_LEGENDS};
