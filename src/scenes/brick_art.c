#include "scenes/brick_art.h"

#include "scenes/brick_styles.h"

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

Colour brick_ink(Brick brick, Ink ink)
{
    const Hue hue = brick_art_hue(brick.colour);
    /* What is set in a brick must differ from it in brightness, for those who see no hue. */
    const bool is_pale = hue == HUE_WHITE || hue == HUE_YELLOW;
    switch (ink) {
    case INK_STEEL: return (is_pale ? 0x8490b4 : 0xdde4f2) | AS_WHITE | AS_INK;
    case INK_DULL_STEEL: return (is_pale ? 0x68729a : 0xa4aec8) | AS_WHITE | AS_INK;
    case INK_GOLD: return 0xffc83c | AS_YELLOW | AS_INK;
    case INK_DULL_GOLD: return 0xd0901c | AS_YELLOW | AS_INK;
    case INK_FIRE: return (is_pale ? 0xff4a20 : 0xfff090) | AS_YELLOW | AS_INK;
    case INK_EMBLEM: return hue_shade(is_pale ? HUE_RED : hue, is_pale ? SHADE_DARK : SHADE_GLINT);
    default: return hue_shade(hue, (Shade)ink);
    }
}

typedef void BrickPainter(Canvas *canvas, Rect rect, Brick brick);

static BrickPainter *style_for(const Canvas *canvas, double pitch_y)
{
    if (canvas->look.blocks && pitch_y == 2)
        return brick_tiles_paint;
    return canvas_is_rich(canvas) ? brick_pixels_paint : brick_letters_paint;
}

void brick_art_paint(Canvas *canvas, const Viewport *view, Rect rect, Brick brick)
{
    style_for(canvas, view->pitch_y)(canvas, rect, brick);
}

void brick_art_paint_sample(Canvas *canvas, int column, int row, Brick brick)
{
    style_for(canvas, 2)(canvas, rect_of_cells(column, row, BRICK_SAMPLE_COLUMNS, 1), brick);
}

static void paint_row(Canvas *canvas, const Viewport *view, const Grid *grid, int row,
                      bool only_spoilt, BrickPainter *painter)
{
    const int first = row * grid->columns;
    const Rect band = viewport_place(view, grid, first);
    if (only_spoilt && !canvas_is_spoilt(canvas, (Rect){0, band.y, canvas->columns, band.height}))
        return;
    for (int place = first; place < first + grid->columns; place++) {
        const Brick brick = grid->bricks[place];
        if (brick.kind == BRICK_NONE || brick.kind == BRICK_HIDDEN)
            continue;
        const Rect rect = viewport_place(view, grid, place);
        if (!only_spoilt || canvas_is_spoilt(canvas, rect))
            painter(canvas, rect, brick);
    }
}

static void paint_rows(Canvas *canvas, const Viewport *view, const Grid *grid, int rows,
                       bool only_spoilt)
{
    BrickPainter *const passes[] = {style_for(canvas, view->pitch_y), brick_letters_mark_sliver};
    /* Among slivers, the lower brick of a cell is drawn over the upper one's mark. */
    const bool has_slivers = !canvas_is_rich(canvas) && view->first_brick.height < 2;
    for (int pass = 0; pass < (has_slivers ? 2 : 1); pass++)
        for (int row = 0; row < rows; row++)
            paint_row(canvas, view, grid, row, only_spoilt, passes[pass]);
}

void brick_art_paint_grid(Canvas *canvas, const Viewport *view, const Grid *grid)
{
    paint_rows(canvas, view, grid, grid->rows, false);
}

void brick_art_mend_grid(Canvas *canvas, const Viewport *view, const Grid *grid, int rows)
{
    paint_rows(canvas, view, grid, rows, true);
}
