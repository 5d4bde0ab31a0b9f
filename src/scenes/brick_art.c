#include "scenes/brick_art.h"

#include <string.h>

enum { EMBLEM_HEIGHT = 3 };

typedef struct {
    /* For a brick made of cells: its left end, two glyphs for its middle, and its right end. */
    const wchar_t *glyphs;
    /* For one that shares its cells with another row. */
    char sign;
    /* For a brick with pixels to spare: a picture in its middle. */
    const char *emblem[EMBLEM_HEIGHT];
} Pattern;

#define CROSS " # ", "###", " # "

static const Pattern PATTERNS[BRICK_KIND_COUNT][BRICK_HITS_MAX] = {
    [BRICK_PLAIN] = {{L"[__]", ' ', {0}}, {L"[==]", '2', {0}}, {L"[≡≡]", '3', {0}}},
    [BRICK_EXPLOSIVE] = {{L"<**>", '*', {"# # #", " ### ", "# # #"}}},
    [BRICK_HEALING] = {{L"(+ )", '+', {CROSS}}, {L"(++)", 't', {CROSS}}, {L"++++", 'T', {CROSS}}},
    [BRICK_HIDDEN] = {{L":??:", '?', {0}}, {L":=?:", '?', {0}}, {L":≡?:", '?', {0}}},
    [BRICK_GROWING] = {{L"{&&}", '&', {"## ##", " ### ", "  #  "}}},
    [BRICK_WALL] = {{L"////", '/', {0}}},
    [BRICK_BUMPER] = {{L"~~~~", '~', {0}}},
    [BRICK_UNBREAKABLE] = {{L"|XX|", 'X', {0}}},
};

static const Pattern *pattern_of(Brick brick)
{
    return &PATTERNS[brick.kind][brick.hits - 1];
}

Hue brick_art_hue(BrickColour colour)
{
    static const Hue HUES[BRICK_COLOUR_COUNT] = {
        [BRICK_RED] = HUE_RED,           [BRICK_ORANGE] = HUE_ORANGE, [BRICK_YELLOW] = HUE_YELLOW,
        [BRICK_GREEN] = HUE_GREEN,       [BRICK_CYAN] = HUE_CYAN,     [BRICK_BLUE] = HUE_BLUE,
        [BRICK_MAGENTA] = HUE_MAGENTA,   [BRICK_WHITE] = HUE_WHITE,   [BRICK_SLATE] = HUE_SLATE,
        [BRICK_CHARCOAL] = HUE_CHARCOAL, [BRICK_TAN] = HUE_TAN,
    };
    return HUES[colour];
}

static Colour shade_of(Brick brick, Shade shade)
{
    return palette_shade(brick_art_hue(brick.colour), shade);
}

static bool is_simple(Brick brick)
{
    return brick.kind == BRICK_PLAIN && brick.hits == 1;
}

static wchar_t glyph_at(Brick brick, int x, int width)
{
    const wchar_t *const glyphs = pattern_of(brick)->glyphs;
    /* A narrow brick keeps its middle, which says the most; a simple one has only its ends. */
    const bool has_ends = width >= 4 || is_simple(brick);
    if (has_ends && (x == 0 || x == width - 1))
        return glyphs[x == 0 ? 0 : 3];
    return glyphs[1 + (x - has_ends) % 2];
}

/* Without shades, a brick is made of glyphs. */
static void paint_in_cells(Canvas *canvas, Rect rect, Brick brick)
{
    const Look look = canvas->look;
    const bool outlined = look.depth == DEPTH_MONO && !look.blocks;
    const Colour colour = shade_of(brick, SHADE_BASE);
    const int last_row = (rect.y + rect.height) / 2 - 1;
    for (int row = rect.y / 2; row <= last_row; row++)
        for (int x = 0; x < rect.width; x++) {
            const bool is_end = x == 0 || x == rect.width - 1;
            wchar_t glyph = glyph_at(brick, x, rect.width);
            Pen pen = canvas_pen_on(canvas, colour);
            if (outlined) {
                pen = (Pen){colour, COLOUR_NIGHT};
            } else if (is_simple(brick) && row < last_row) {
                glyph = L' ';
            } else if (is_simple(brick)) {
                glyph = look.blocks ? L'▇' : L'_';
                pen = look.blocks ? (Pen){colour, COLOUR_NIGHT} : pen;
            } else if (brick.kind == BRICK_UNBREAKABLE && is_end) {
                pen = canvas_pen_on(canvas, COLOUR_TEXT);
            }
            canvas_put(canvas, rect.x + x, row, glyph, pen);
        }
}

/* Two rows of bricks share a cell here, so each marks its own end of it. */
static void mark_sliver(Canvas *canvas, Rect rect, Brick brick)
{
    if (!is_simple(brick))
        canvas_put(canvas, rect.y % 2 ? rect.x + rect.width - 1 : rect.x, rect.y / 2,
                   pattern_of(brick)->sign, canvas_pen_on(canvas, shade_of(brick, SHADE_BASE)));
}

static void paint_face(Canvas *canvas, Rect rect, Brick brick)
{
    canvas_fill(canvas, rect, shade_of(brick, SHADE_BASE));
    if (rect.height >= 2)
        canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1},
                    shade_of(brick, SHADE_DARK));
    if (rect.height >= 3) {
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, shade_of(brick, SHADE_LIGHT));
        canvas_dot(canvas, rect.x, rect.y, shade_of(brick, SHADE_GLINT));
    }
}

static void paint_edge(Canvas *canvas, Rect rect, Colour upper, Colour lower)
{
    const int end = 1 + rect.width / 14;
    /* A brick two pixels wide keeps one of them for its colour. */
    for (int side = 0; side < (rect.width > 2 ? 2 : 1); side++) {
        const Rect cap = {rect.x + side * (rect.width - end), rect.y, end, rect.height};
        canvas_fill(canvas, cap, lower);
        canvas_fill(canvas, (Rect){cap.x, cap.y, cap.width, (cap.height + 1) / 2}, upper);
    }
    if (rect.height >= 3)
        canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, lower);
    if (rect.height >= 4)
        canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, upper);
}

/* Stripes for a wall and a chequer for a bumper. */
static void paint_texture(Canvas *canvas, Rect rect, Brick brick)
{
    const int period = brick.kind == BRICK_WALL ? 4 : 2;
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            const bool bright = (x + y + 1) % period < period / 2;
            canvas_dot(canvas, rect.x + x, rect.y + y,
                       shade_of(brick, bright ? SHADE_LIGHT : SHADE_DARK));
        }
}

static void paint_emblem(Canvas *canvas, Rect rect, Brick brick)
{
    const char *const *const emblem = pattern_of(brick)->emblem;
    const bool pale = brick.colour == BRICK_WHITE || brick.colour == BRICK_YELLOW;
    const Colour colour = pale                            ? shade_of(brick, SHADE_DEEP)
                          : brick.kind == BRICK_EXPLOSIVE ? palette_shade(HUE_YELLOW, SHADE_LIGHT)
                                                          : shade_of(brick, SHADE_GLINT);
    const int width = emblem[0] ? (int)strlen(emblem[0]) : 0;
    if (emblem[0] && rect.height >= EMBLEM_HEIGHT && rect.width > width) {
        const Rect at =
            rect_moved(rect, (rect.width - width) / 2, (rect.height - EMBLEM_HEIGHT) / 2);
        for (int y = 0; y < EMBLEM_HEIGHT; y++)
            for (int x = 0; x < width; x++)
                if (emblem[y][x] == '#')
                    canvas_dot(canvas, at.x + x, at.y + y, colour);
    } else if (rect.height >= 2 && rect.width >= 3 && !is_simple(brick)) {
        const Colour ground = shade_of(brick, SHADE_BASE);
        const Pen pen =
            brick.kind == BRICK_PLAIN ? canvas_pen_on(canvas, ground) : (Pen){colour, ground};
        for (int x = 1; x < rect.width - 1; x++)
            canvas_put(canvas, rect.x + x, (rect.y + rect.height / 2) / 2,
                       pattern_of(brick)->glyphs[2 - x % 2], pen);
    } else if (brick.kind != BRICK_PLAIN) {
        canvas_dot(canvas, brick.kind == BRICK_GROWING ? rect.x : rect.x + rect.width - 1, rect.y,
                   colour);
    }
}

/* Armour comes in plates, one for each hit that is left. */
static void paint_plates(Canvas *canvas, Rect rect, Brick brick, Colour seam)
{
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y + (rect.height >= 4), rect.width - 2, 1},
                shade_of(brick, SHADE_GLINT));
    for (int i = 1; i < brick.hits; i++) {
        /* From both ends, so that an even width gets a double seam rather than a lopsided one. */
        const int x = (i * (rect.width - 1) + brick.hits / 2) / brick.hits;
        canvas_fill(canvas, (Rect){rect.x + x, rect.y, 1, rect.height}, seam);
        canvas_fill(canvas, (Rect){rect.x + rect.width - 1 - x, rect.y, 1, rect.height}, seam);
    }
}

static void paint_in_pixels(Canvas *canvas, Rect rect, Brick brick)
{
    if (brick.kind == BRICK_WALL || brick.kind == BRICK_BUMPER) {
        paint_texture(canvas, rect, brick);
        return;
    }
    paint_face(canvas, rect, brick);
    if (brick.kind == BRICK_UNBREAKABLE) {
        canvas_fill(canvas, rect, shade_of(brick, SHADE_DARK));
        paint_edge(canvas, rect, COLOUR_TEXT, COLOUR_FAINT_TEXT);
    } else if (!is_simple(brick)) {
        const Colour edge = shade_of(brick, brick.hits == 2 ? SHADE_DARK : SHADE_DEEP);
        if (brick.hits > 1)
            paint_edge(canvas, rect, edge, rect.height > 2 ? edge : shade_of(brick, SHADE_DEEP));
        if (brick.kind == BRICK_PLAIN && rect.height >= 3 && rect.width >= 7)
            paint_plates(canvas, rect, brick, edge);
        else
            paint_emblem(canvas, rect, brick);
    }
}

void brick_art_paint(Canvas *canvas, Rect rect, Brick brick)
{
    if (canvas_is_rich(canvas)) {
        paint_in_pixels(canvas, rect, brick);
    } else if (rect.height >= 2) {
        paint_in_cells(canvas, rect, brick);
    } else {
        canvas_fill(canvas, rect, shade_of(brick, SHADE_BASE));
        mark_sliver(canvas, rect, brick);
    }
}

typedef void BrickPainter(Canvas *canvas, Rect rect, Brick brick);

static void paint_each(Canvas *canvas, const Viewport *view, const Grid *grid, int rows,
                       BrickPainter *paint)
{
    for (int row = 0; row < min_int(rows, grid->rows); row++)
        for (int column = 0; column < grid->columns; column++) {
            const Brick brick = grid_at(grid, column, row);
            if (brick.kind != BRICK_NONE && brick.kind != BRICK_HIDDEN)
                paint(canvas, viewport_brick(view, column, row), brick);
        }
}

void brick_art_paint_grid(Canvas *canvas, const Viewport *view, const Grid *grid, int rows)
{
    paint_each(canvas, view, grid, rows, brick_art_paint);
    /* The lower brick of a cell has just been drawn over the upper one's mark. */
    if (!canvas_is_rich(canvas) && view->first_brick.height < 2)
        paint_each(canvas, view, grid, rows, mark_sliver);
}
