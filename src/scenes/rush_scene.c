#include "scenes/rush_scene.h"

#include <stdio.h>

#include "games/rush/rush.h"
#include "scenes/flight.h"

/* A stem with thorns, from its tip at the gap to the edge of the field. */
static void paint_bramble(Canvas *canvas, Rect across, int tip, int end)
{
    const int step = end > tip ? 1 : -1;
    const int thorn = max_int((across.width + 1) / 4, 1);
    const int core = max_int(across.width - 2 * thorn, 1);
    const int spacing = 2 * thorn + 2;
    for (int along = 0; along <= (end - tip) * step; along++) {
        const int y = tip + along * step;
        const int taper = max_int((core - 1) / 2 - along, 0);
        const Rect stem = {across.x + thorn + taper, y, core - 2 * taper, 1};
        canvas_fill(canvas, stem, palette_shade(HUE_GREEN, SHADE_DEEP));
        canvas_fill(canvas, (Rect){stem.x, y, (stem.width + 2) / 3, 1},
                    palette_shade(HUE_GREEN, SHADE_DARK));

        /* Thorns are wedges, half a spacing apart on the two sides. */
        const int left = thorn - (along + spacing - 1) % spacing;
        const int right = thorn - (along + spacing / 2 - 1) % spacing;
        const Colour colour = palette_shade(HUE_WHITE, SHADE_LIGHT);
        canvas_fill(canvas, (Rect){stem.x - left, y, left, 1}, colour);
        canvas_fill(canvas, (Rect){stem.x + stem.width, y, right, 1}, colour);
    }
}

static void paint_hedge(Canvas *canvas, const Flight *flight, const Hedge *hedge, bool with_effects)
{
    const Rect field = flight->view.area;
    const Box opening = {hedge->x, hedge->gap_top, hedge->x + HEDGE_WIDTH, hedge->gap_bottom};
    const Rect gap = flight_rect(flight, opening);
    paint_bramble(canvas, gap, gap.y - 1, field.y - 2);
    paint_bramble(canvas, gap, gap.y + gap.height, field.y + field.height + 1);
    if (hedge->berry_kind != BERRY_NONE) {
        const Box box = box_at(hedge->berry.x, hedge->berry.y, BERRY_SIZE, BERRY_SIZE);
        flight_paint_berry(canvas, flight_rect(flight, box), with_effects,
                           hedge->berry_kind == BERRY_GOLDEN);
    }
}

static void paint(const void *state, const Effects *effects, Canvas *canvas, const Viewport *view)
{
    const Rush *const game = state;
    const Flight flight = flight_paint_backdrop(canvas, view, HOUR_DUSK, game->distance, effects);
    for (int i = 0; i < RUSH_HEDGES; i++)
        paint_hedge(canvas, &flight, &game->hedges[i], effects);
    effects_paint_in_front(effects, canvas, view);
    /* A hurt bird is pale, or blinks where that would not show, while thorns cannot touch it. */
    const bool hurt = game->safe_ticks > 0;
    if (!hurt || canvas->look.depth != DEPTH_MONO || game->safe_ticks / 10 % 3 != 2)
        flight_paint_bird(canvas, view, &game->bird, effects, hurt ? HUE_WHITE : HUE_GREEN);
}

static void describe(const void *state, Hud *hud)
{
    const Rush *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "STREAK %d", game->streak);
    hud->multiplier = rush_multiplier(game);
}

const Scene RUSH_SCENE = {.fit = flight_fit, .paint = paint, .describe = describe};
