/* Each kind of brick is a function from a pixel's place to its ink, so it fits any size. */
#include <stdlib.h>

#include "scenes/brick_styles.h"

typedef struct {
    int x, y, width, height;
    int from_side, from_edge; /* the nearer side, and the nearer of top and bottom */
    int rim;                  /* how thick a frame is */
    int hits;
} Spot;

static bool is_shaded(Spot at)
{
    return at.height == 1 ? at.x == at.width - 1 && at.width > 2 : at.y >= at.height - at.rim;
}

static Ink bevelled(Spot at)
{
    if (at.height <= 2)
        return at.y == 0 && at.height == 2            ? (at.x < at.width - 1 ? INK_LIGHT : INK_BASE)
               : at.x == at.width - 1 && at.width > 2 ? INK_DARK
                                                      : INK_BASE;
    if (at.y == 0)
        return at.x == 0 ? INK_GLINT : at.x < at.width - 1 ? INK_LIGHT : INK_BASE;
    return is_shaded(at) || at.x == at.width - 1 ? INK_DARK : at.x == 0 ? INK_LIGHT : INK_BASE;
}

/* Whether it is that near the upright line through the middle. */
static bool is_central(Spot at, int reach)
{
    return abs(2 * at.x + 1 - at.width) <= reach;
}

static bool is_corner(Spot at, int cut)
{
    return at.height >= 2 && at.width >= 4 && at.from_side + at.from_edge < cut &&
           (at.height > 2 || at.y == 0);
}

/* Two hits have steel ends, and three a band across as well. */
static Ink plain(Spot at)
{
    const bool is_cap = at.width > 2 ? at.from_side < 1 + at.width / 10 : at.x == 0;
    const bool is_band = at.height == 1 ? at.x == 1 : at.y == (at.height - 1) / 2;
    if (at.hits >= 2 && is_cap)
        return is_shaded(at) ? INK_DULL_STEEL : INK_STEEL;
    if (at.hits == 3 && is_band)
        return at.height == 1 ? INK_DEEP : INK_STEEL;
    return at.hits == 3 ? INK_DARK : bevelled(at);
}

static Ink explosive(Spot at)
{
    if (is_corner(at, (at.height + 1) / 2))
        return INK_NONE;
    const bool is_core = at.width <= 2
                             ? at.x == 0
                             : at.from_side + 2 * at.from_edge >= at.width / 3 + (at.height > 2);
    return is_core ? INK_FIRE : at.height > 2 && is_shaded(at) ? INK_DARK : INK_BASE;
}

/* A cross, and ends that fill up as it heals. */
static Ink healing(Spot at)
{
    const bool is_level = abs(2 * at.y + 1 - at.height) <= at.rim && at.height > 2;
    if (at.width <= 2 ? at.x == 1
                      : is_central(at, at.rim) || (is_level && is_central(at, at.height)))
        return INK_EMBLEM;
    if (at.width <= 4)
        return (Ink)(INK_DEEP + at.hits - 1);
    const int missing = (BRICK_HITS_MAX - at.hits) * max_int(at.width / 6, 1);
    return at.from_side >= missing ? INK_DARK : at.y == at.height - 1 ? INK_BASE : INK_NONE;
}

static Ink hidden(Spot at)
{
    return (at.x + at.y) % (at.hits + 1) == 0 ? INK_NONE : INK_DARK;
}

/* Shoots stand on a bed. */
static Ink growing(Spot at)
{
    if (at.height > 1 && at.y >= (at.height + 1) / 2)
        return at.height > 2 && is_shaded(at) ? INK_DARK : INK_BASE;
    return at.from_side / at.rim % 2 == 0 && (at.width > 2 || at.x == 0) ? INK_GLINT : INK_NONE;
}

static Ink wall(Spot at)
{
    return (at.x + at.y + 1) / max_int(at.height / 2, min_int(at.height, 2)) % 2 ? INK_DEEP
                                                                                 : INK_BASE;
}

/* A ring, or beads if there is no room for its hole. */
static Ink bumper(Spot at)
{
    if (at.height <= 2)
        return (at.x + at.y) % 2 ? INK_DARK : INK_GLINT;
    if (is_corner(at, at.rim))
        return INK_NONE;
    return at.from_side < at.rim || at.from_edge < at.rim ? INK_LIGHT : INK_DEEP;
}

static Ink unbreakable(Spot at)
{
    const bool is_frame = at.from_side < at.rim || (at.from_edge < at.rim && at.height > 2);
    if (is_frame)
        return is_shaded(at) ? INK_DULL_GOLD : INK_GOLD;
    const bool is_brace =
        at.height > 1 && (at.from_side + (at.height > 2 ? at.from_edge : at.y)) / at.rim % 2 == 0;
    return is_brace && at.height <= 2 ? INK_DULL_GOLD : is_brace ? INK_DARK : INK_DEEP;
}

void brick_pixels_paint(Canvas *canvas, Rect rect, Brick brick)
{
    static Ink (*const KINDS[BRICK_KIND_COUNT])(Spot) = {
        [BRICK_PLAIN] = plain,   [BRICK_EXPLOSIVE] = explosive,    [BRICK_HEALING] = healing,
        [BRICK_HIDDEN] = hidden, [BRICK_GROWING] = growing,        [BRICK_WALL] = wall,
        [BRICK_BUMPER] = bumper, [BRICK_UNBREAKABLE] = unbreakable};
    Spot at = {.width = rect.width,
               .height = rect.height,
               .rim = 1 + min_int(rect.width, rect.height) / 7,
               .hits = brick.hits};
    for (at.y = 0; at.y < rect.height; at.y++)
        for (at.x = 0; at.x < rect.width; at.x++) {
            at.from_side = min_int(at.x, rect.width - 1 - at.x);
            at.from_edge = min_int(at.y, rect.height - 1 - at.y);
            const Ink ink = KINDS[brick.kind](at);
            if (ink != INK_NONE)
                canvas_dot(canvas, rect.x + at.x, rect.y + at.y, brick_ink(brick, ink));
        }
}
