/* The scenes of flappy and rush. */
#include <stdio.h>

#include "games/flappy/flappy.h"
#include "games/rush/rush.h"
#include "scenes/landscape.h"
#include "scenes/scene.h"
#include "scenes/sprites.h"

enum { FINE_SCROLL_COLUMNS_MAX = 320, COARSE_STRIDE = 3 };

/* Everything that scrolls steps on the same frame, so most frames have only the bird to send. */
typedef struct {
    Viewport view;
    int scrolled; /* in pixels */
} Flight;

/* In a huge window a pixel is tiny and every step is costly, so things move several at a time. */
static int stride_in(const Viewport *view)
{
    return view->area.width > FINE_SCROLL_COLUMNS_MAX ? COARSE_STRIDE : 1;
}

static Flight paint_backdrop(Canvas *canvas, Rect room, Hour hour, double distance, bool moving)
{
    Flight flight = {viewport_fit_plain(SKY_WIDTH, SKY_HEIGHT, room), 0};
    const int stride = stride_in(&flight.view);
    flight.scrolled = (int)(distance * flight.view.scale_x / stride + 0.5) * stride;
    if (moving)
        landscape_paint_moving(canvas, &flight.view, room, hour, flight.scrolled);
    else
        landscape_paint_still(canvas, &flight.view, room, hour);
    return flight;
}

/* The pixels of a box that is placed along the course. */
static Rect scrolled_rect(const Flight *flight, Box box)
{
    return rect_moved(viewport_box(&flight->view, box), -flight->scrolled, 0);
}

/* One beat for each flap: down, level, up, and then a glide. */
static Wing wing_of(const Bird *bird)
{
    if (bird->flap > 0.88)
        return WING_DOWN;
    return bird->flap > 0.35 && bird->flap < 0.8 ? WING_UP : WING_LEVEL;
}

static void paint_bird(Canvas *canvas, const Viewport *view, const Bird *bird, bool with_effects,
                       Hue hue)
{
    const Rect rect = viewport_box(view, bird_box(bird));
    if (with_effects || hue != HUE_GREEN)
        sprites_bird(canvas, rect, wing_of(bird), hue);
    else
        sprites_flat_bird(canvas, rect);
}

static void paint_berry(Canvas *canvas, Rect rect, bool with_effects, bool golden)
{
    if (with_effects || golden)
        sprites_berry(canvas, rect, golden);
    else
        sprites_flat_berry(canvas, rect);
}

static Viewport paint_flappy(const void *state, const Effects *effects, Canvas *canvas, Rect room)
{
    const Flappy *const game = state;
    const double distance = game->tick * TICK_SECONDS * FLAPPY_SPEED;
    const Flight flight = paint_backdrop(canvas, room, HOUR_DAY, distance, effects);
    for (int i = 0; i < game->berry_count; i++) {
        const Vec berry = game->berries[i];
        const Box box = box_at(round(berry.x + distance), berry.y, BERRY_SIZE, BERRY_SIZE);
        paint_berry(canvas, scrolled_rect(&flight, box), effects, false);
    }
    effects_paint_in_front(effects, canvas, &flight.view);
    paint_bird(canvas, &flight.view, &game->bird, effects, HUE_GREEN);
    return flight.view;
}

static void describe_flappy(const void *state, Hud *hud)
{
    const Flappy *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "x %d  y %-3d", BIRD_X, (int)game->reported_y);
}

const Scene FLAPPY_SCENE = {paint_flappy, describe_flappy, NULL};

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
    const Rect gap = scrolled_rect(flight, opening);
    paint_bramble(canvas, gap, gap.y - 1, field.y - 2);
    paint_bramble(canvas, gap, gap.y + gap.height, field.y + field.height + 1);
    if (hedge->berry_kind != BERRY_NONE) {
        const Box box = box_at(hedge->berry.x, hedge->berry.y, BERRY_SIZE, BERRY_SIZE);
        paint_berry(canvas, scrolled_rect(flight, box), with_effects,
                    hedge->berry_kind == BERRY_GOLDEN);
    }
}

static Viewport paint_rush(const void *state, const Effects *effects, Canvas *canvas, Rect room)
{
    const Rush *const game = state;
    const Flight flight = paint_backdrop(canvas, room, HOUR_DUSK, game->distance, effects);
    for (int i = 0; i < RUSH_HEDGES; i++)
        paint_hedge(canvas, &flight, &game->hedges[i], effects);
    effects_paint_in_front(effects, canvas, &flight.view);
    /* A hurt bird is pale, or blinks where that would not show, while thorns cannot touch it. */
    const bool hurt = game->safe_ticks > 0;
    if (!hurt || canvas->look.depth != DEPTH_MONO || game->safe_ticks / 10 % 3 != 2)
        paint_bird(canvas, &flight.view, &game->bird, effects, hurt ? HUE_WHITE : HUE_GREEN);
    return flight.view;
}

static void describe_rush(const void *state, Hud *hud)
{
    const Rush *const game = state;
    snprintf(hud->readout, sizeof hud->readout, "STREAK %d", game->streak);
    hud->multiplier = rush_multiplier(game);
}

const Scene RUSH_SCENE = {paint_rush, describe_rush, NULL};
