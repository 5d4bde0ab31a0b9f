#include "scenes/breakout_scene.h"

#include <stdio.h>

#include "base/memory.h"
#include "draw/shapes.h"
#include "games/breakout/bricks.h"
#include "games/breakout/creatures.h"
#include "scenes/breakout_legends.h"
#include "scenes/celebration.h"
#include "scenes/court_art.h"
#include "scenes/mover_art.h"
#include "scenes/pickup_art.h"
#include "scenes/worlds.h"

static void paint_lightning(const Breakout *game, Canvas *canvas, const Viewport *view)
{
    if (game->stage == STAGE_RALLY && game->lightning_target != NO_PLACE) {
        const Rect target = viewport_place(view, &game->grid, game->lightning_target);
        const Pen pen = {COLOUR_ACCENT, COLOUR_CLEAR};
        const int row = (target.y + target.height / 2) / 2;
        canvas_put(canvas, target.x - 1, row, L'>', pen);
        canvas_put(canvas, target.x + target.width, row, L'<', pen);
    }
    if (game->stage != STAGE_RALLY || game->tick >= game->lightning_fades)
        return;
    Rng zigzag = {game->lightning_fades};
    const double stride = fmax(viewport_length(view, 20), 3);
    Vec from = box_centre(rect_box(viewport_place(view, &game->grid, game->lightning_scar)));
    while (from.y > view->area.y) {
        const Vec to = {from.x + stride * rng_between(&zigzag, -0.8, 0.8), from.y - stride};
        shape_capsule(canvas, from, to, stride / 2, hue_shade(HUE_BLUE, SHADE_BASE), 0.35);
        shape_capsule(canvas, from, to, stride / 5, hue_shade(HUE_CYAN, SHADE_GLINT), 1);
        from = to;
    }
}

static void paint_falling(const Breakout *game, bool flat, Canvas *canvas, const Viewport *view)
{
    const int width = max_int((int)lround(PICKUP_WIDTH * view->scale_x), 3);
    for (int i = 0; i < game->falling_count; i++)
        pickup_art_paint(canvas, viewport_point(view, game->falling[i].centre), width,
                         game->falling[i].pickup, flat);
}

static void paint_shot(const Ball *shot, bool flat, Canvas *canvas, const Viewport *view)
{
    const Colour colour = pickup_art_colour(PICKUP_LASER);
    const Rect bolt = viewport_centred(view, shot->centre,
                                       max_int((int)viewport_length(view, 2 * SHOT_RADIUS), 1),
                                       max_int((int)viewport_length(view, 22), 2));
    if (flat || !canvas_is_rich(canvas)) {
        canvas_put(canvas, bolt.x, (bolt.y + 1) / 2, canvas->look.blocks ? L'▌' : L'|',
                   (Pen){flat ? COLOUR_FLAT : colour, COLOUR_NIGHT});
        return;
    }
    canvas_fill(canvas, bolt, colour);
    canvas_fill(canvas, (Rect){bolt.x, bolt.y, bolt.width, (bolt.height + 2) / 3},
                hue_shade(HUE_YELLOW, SHADE_GLINT));
}

/* That of the last of the pickups that is active, or else the usual one. */
static Colour tint_of(const Breakout *game, const Pickup pickups[], int count, Colour usual)
{
    while (count-- > 0)
        if (breakout_has(game, pickups[count]))
            return pickup_art_colour(pickups[count]);
    return usual;
}

static World world_of(const Breakout *game)
{
    if (breakout_is_endless(game))
        return (World)min_int(WORLD_DUSK + game->setup.level, WORLD_COUNT - 1);
    return pack_world(game->setup.pack, game->setup.level);
}

static Colour ball_light(const Breakout *game)
{
    static const Pickup TINTS[] = {PICKUP_BLAST, PICKUP_PIERCE};
    return tint_of(game, TINTS, COUNT_OF(TINTS), worlds_style(world_of(game)).light);
}

static void paint_paddle(const Breakout *game, const Effects *effects, Canvas *canvas,
                         const Viewport *view)
{
    const Rect rect = viewport_paddle(view, paddle_box(&game->paddle));
    if (breakout_has(game, PICKUP_FLOOR)) {
        const int y = min_int(rect.y + rect.height, view->area.y + view->area.height - 1);
        canvas_fill(canvas, (Rect){view->area.x, y, view->area.width, 1},
                    pickup_art_colour(PICKUP_FLOOR));
    }
    static const Pickup TINTS[] = {PICKUP_NARROW, PICKUP_GLUE, PICKUP_LASER};
    const Colour usual = hue_shade(worlds_style(world_of(game)).paddle, SHADE_BASE);
    if (effects)
        court_art_paddle(canvas, view, &game->paddle, tint_of(game, TINTS, COUNT_OF(TINTS), usual),
                         effects_paddle_give(effects));
    else
        court_art_flat_paddle(canvas, view, &game->paddle, COLOUR_FLAT);
}

static void paint_balls(const Breakout *game, bool with_effects, Canvas *canvas,
                        const Viewport *view)
{
    const bool are_beads =
        with_effects && canvas_is_smooth(canvas) && game->ball_count > LONE_BALLS_MAX;
    for (int i = 0; i < game->ball_count; i++) {
        if (are_beads)
            court_art_swarm_ball(canvas, view, &game->balls[i].body, ball_light(game));
        else
            court_art_ball(canvas, view, &game->balls[i].body,
                           with_effects ? COLOUR_BALL : COLOUR_FLAT);
    }
}

static void paint_creatures(const Breakout *game, Canvas *canvas, const Viewport *view)
{
    enum { FLINCH_TICKS = 6, WINDING_UP_TICKS = 30 };
    const char *boss = NULL;
    for (int i = 0; i < game->movers.creature_count; i++) {
        const Creature *const creature = &game->movers.creatures[i];
        const PlayCreature *const now = &game->creatures[i];
        if (now->hits == 0)
            continue;
        const bool attacks = creatures_behaviour(game, i)->attack != ATTACK_NONE;
        /* All of a boss would be a large flash, and it can be hit often. */
        mover_art_creature(
            canvas, view, creature,
            (Bearing){.centre = now->centre,
                      .hits = now->hits,
                      .flinches = !creature->is_boss && now->safe_ticks > FLINCH_TICKS,
                      .is_about_to_attack = attacks && now->attack_ticks < WINDING_UP_TICKS});
        boss = creature->is_boss && !boss ? creature->name : boss;
    }
    for (int i = 0; i < game->bolt_count; i++)
        mover_art_bolt(canvas, view, &game->bolts[i]);
    if (boss)
        mover_art_health(canvas, view, boss, creatures_boss_hits_left(game),
                         creatures_boss_hits(game));
}

static Viewport fit(const void *state, const Canvas *canvas, Rect room)
{
    const Breakout *const game = state;
    return court_art_fit(canvas, &game->grid, room);
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Breakout *const game = state;
    court_art_begin_frame(canvas, view, effects ? world_of(game) : WORLD_UNNAMED, &game->grid,
                          effects_rows_shown(effects, game->grid.rows));
    if (game->stage < STAGE_CLEARED || game->stage == STAGE_LOST) {
        mover_art_portals(canvas, view, &game->movers, effects ? game->tally.ticks : 0);
        paint_creatures(game, canvas, view);
    }
    effects_paint_behind(effects, canvas, view);
    for (int i = 0; effects && i < game->ball_count; i++)
        court_art_ball_glow(canvas, view, &game->balls[i].body, ball_light(game), game->ball_count);
    effects_paint_in_front(effects, canvas, view);
    paint_lightning(game, canvas, view);
    for (int i = 0; i < game->shot_count; i++)
        paint_shot(&game->shots[i], !effects, canvas, view);
    paint_paddle(game, effects, canvas, view);
    paint_falling(game, !effects, canvas, view);
    paint_balls(game, effects, canvas, view);
    if (game->stage == STAGE_CLEARED)
        celebration_paint_tally(game, effects, canvas, view);
    if (game->stage == STAGE_ENDING)
        celebration_paint_ending(game, effects, canvas, view);
}

static void describe(const void *state, Hud *hud)
{
    const Breakout *const game = state;
    const Pack *const pack = game->setup.pack;
    if (!breakout_is_endless(game)) {
        snprintf(hud->readout, sizeof hud->readout, "LEVEL %d/%d", game->setup.level + 1,
                 pack->count);
        /* A boss is named beside its health. */
        if (creatures_boss_hits_left(game) == 0)
            hud->title = pack->levels[game->setup.level].title;
    }
    hud->multiplier = bricks_multiplier(game);
    for (int pickup = 0; pickup < PICKUP_COUNT; pickup++)
        if (breakout_has(game, (Pickup)pickup))
            hud->pickup_seconds[pickup] =
                seconds_left((int)(game->pickup_ends[pickup] - game->tick));
}

static void decorate(const void *state, Effects *effects)
{
    const Breakout *const game = state;
    if (game->stage == STAGE_ENDING && effects->fireworks_ticks == 0)
        effects_celebrate(effects, TICKS_PER_SECOND);
    for (int i = 0; i < game->ball_count; i++)
        if (!game->balls[i].held)
            effects_trail(effects, game->balls[i].body.centre, ball_light(game), game->ball_count);
}

const Scene BREAKOUT_SCENE = {.fit = fit,
                              .paint = paint,
                              .describe = describe,
                              .decorate = decorate,
                              .ordinary_points = POINTS_PER_HIT,
                              .legends = BREAKOUT_LEGENDS};
