/* A block that does not reach the top of its cell leaves a line of mortar, and blocks of different
 * heights give each kind of brick an outline of its own. */
#include "scenes/brick_styles.h"

typedef struct {
    wchar_t glyph;
    Ink ink;
} Tile;

typedef struct {
    Tile end, middle;
} Pattern;

static const Pattern PATTERNS[BRICK_KIND_COUNT][BRICK_HITS_MAX] = {
    [BRICK_PLAIN] = {{{L'▆', INK_BASE}, {L'▆', INK_BASE}},
                     {{L'▆', INK_STEEL}, {L'▄', INK_BASE}},
                     {{L'▆', INK_STEEL}, {L'≡', INK_GLINT}}},
    [BRICK_EXPLOSIVE] = {{{L'▃', INK_BASE}, {L'▆', INK_FIRE}}},
    [BRICK_HEALING] = {{{L'▂', INK_BASE}, {L'♥', INK_LIGHT}},
                       {{L'▄', INK_BASE}, {L'♥', INK_LIGHT}},
                       {{L'▆', INK_BASE}, {L'♥', INK_LIGHT}}},
    [BRICK_HIDDEN] = {{{L'▂', INK_DARK}, {L'?', INK_LIGHT}},
                      {{L'▄', INK_DARK}, {L'?', INK_LIGHT}},
                      {{L'▆', INK_DARK}, {L'?', INK_LIGHT}}},
    [BRICK_GROWING] = {{{L'♣', INK_BASE}, {L'▅', INK_BASE}}},
    [BRICK_WALL] = {{{L'▇', INK_BASE}, {L'▒', INK_BASE}}},
    [BRICK_BUMPER] = {{{L'●', INK_GLINT}, {L'▬', INK_BASE}}},
    [BRICK_UNBREAKABLE] = {{{L'▇', INK_GOLD}, {L'╳', INK_GOLD}}},
};

/* An emblem has a dark ground, to keep the brick in one piece. */
static bool is_emblem(Tile tile)
{
    return wcschr(L"≡♥?▒╳", tile.glyph);
}

/* Light falls from the left. */
static Colour shaded(Brick brick, Ink ink, int x, int width)
{
    const Colour colour = brick_ink(brick, ink);
    if (x == 0 && ink == INK_BASE)
        return brick_ink(brick, INK_LIGHT);
    if (x < width - 1)
        return colour;
    return brick_ink(brick, ink == INK_BASE    ? INK_DARK
                            : ink == INK_STEEL ? INK_DULL_STEEL
                            : ink == INK_GOLD  ? INK_DULL_GOLD
                                               : ink);
}

void brick_tiles_paint(Canvas *canvas, Rect rect, Brick brick)
{
    const Pattern *const pattern = &PATTERNS[brick.kind][brick.hits - 1];

    for (int x = 0; x < rect.width; x++) {
        if (!rect_holds(canvas->clip, rect.x + x, rect.y))
            continue;
        const bool is_end = x == 0 || (x == rect.width - 1 && rect.width > 2);
        const Tile tile = is_end ? pattern->end : pattern->middle;
        const Pen pen = {.text = canvas->look.saves_bytes ? brick_ink(brick, tile.ink)
                                                          : shaded(brick, tile.ink, x, rect.width),
                         .ground = !is_end && is_emblem(tile) && canvas_is_rich(canvas)
                                       ? brick_ink(brick, INK_DEEP)
                                       : canvas_pixel(canvas, rect.x + x, rect.y)};
        /* This is what is left of the tile while a ball is in the other half of its cell. */
        canvas_dot(canvas, rect.x + x, rect.y + 1, pen.text);
        canvas_mark(canvas, rect.x + x, rect.y / 2, (Mark){.glyph = tile.glyph, .pen = pen});
    }
}
