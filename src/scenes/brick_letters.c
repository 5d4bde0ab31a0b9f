#include "scenes/brick_styles.h"

typedef struct {
    const wchar_t *glyphs; /* the left end, two for the middle, and the right end */
    char sign;             /* for a sliver */
} Pattern;

static const Pattern PATTERNS[BRICK_KIND_COUNT][BRICK_HITS_MAX] = {
    [BRICK_PLAIN] = {{L"[__]", ' '}, {L"[==]", '2'}, {L"[≡≡]", '3'}},
    [BRICK_EXPLOSIVE] = {{L"<**>", '*'}},
    [BRICK_HEALING] = {{L"(+ )", '+'}, {L"(++)", 't'}, {L"++++", 'T'}},
    [BRICK_HIDDEN] = {{L":??:", '?'}, {L":=?:", '?'}, {L":≡?:", '?'}},
    [BRICK_GROWING] = {{L"{&&}", '&'}},
    [BRICK_WALL] = {{L"////", '/'}},
    [BRICK_BUMPER] = {{L"~~~~", '~'}},
    [BRICK_UNBREAKABLE] = {{L"|XX|", 'X'}},
};

static const Pattern *pattern_of(Brick brick)
{
    return &PATTERNS[brick.kind][brick.hits - 1];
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

static void paint_in_cells(Canvas *canvas, Rect rect, Brick brick)
{
    const Look look = canvas->look;
    const bool outlined = look.depth == DEPTH_MONO && !look.blocks;
    const Colour colour = brick_ink(brick, INK_BASE);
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
                pen = canvas_pen_on(canvas, brick_ink(brick, INK_GOLD));
            }
            canvas_put(canvas, rect.x + x, row, glyph, pen);
        }
}

void brick_letters_mark_sliver(Canvas *canvas, Rect rect, Brick brick)
{
    if (!is_simple(brick))
        canvas_put(canvas, rect.y % 2 ? rect.x + rect.width - 1 : rect.x, rect.y / 2,
                   pattern_of(brick)->sign, canvas_pen_on(canvas, brick_ink(brick, INK_BASE)));
}

void brick_letters_paint(Canvas *canvas, Rect rect, Brick brick)
{
    if (rect.height >= 2) {
        paint_in_cells(canvas, rect, brick);
    } else {
        canvas_fill(canvas, rect, brick_ink(brick, INK_BASE));
        brick_letters_mark_sliver(canvas, rect, brick);
    }
}
