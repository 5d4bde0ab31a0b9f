#include "draw/cell.h"

#include "base/text.h"

enum { UNSEEN_STEP = 5 };

static Cell cell_of(const Canvas *canvas, wchar_t glyph, Colour text, Colour ground)
{
    /* All blanks on one ground are the same cell, which lets curses erase and shift them. */
    const Depth depth = canvas->look.depth;
    return (Cell){glyph, 0, depth_reduce(glyph == L' ' ? COLOUR_FLAT : text, depth),
                  depth_reduce(ground, depth)};
}

static bool is_wide(wchar_t glyph)
{
    return text_glyph_width(glyph) == 2;
}

static Cell from_mark(const Canvas *canvas, const Mark *mark, int column)
{
    /* Half of a double-width glyph may have been drawn over. */
    const bool lost_head =
        mark->glyph == MARK_WIDE_TAIL && (column == 0 || !is_wide(mark[-1].glyph));
    const bool lost_tail =
        is_wide(mark->glyph) && (column + 1 == canvas->columns || mark[1].glyph != MARK_WIDE_TAIL);
    Cell cell = cell_of(canvas, lost_head || lost_tail ? L' ' : mark->glyph, mark->pen.text,
                        mark->pen.ground);
    cell.accent = mark->accent;
    return cell;
}

/* Many fonts leave a hairline above their upper and full blocks, so the lower block and the space
 * do all the work. But what moves costs far less in glyphs on an unchanging ground. */
static Cell in_blocks(const Canvas *canvas, Colour top, Colour bottom)
{
    const Depth depth = canvas->look.depth;
    /* One colour takes half the bytes of two, and a step so small does not show. */
    const bool solid =
        top == bottom ||
        (depth == DEPTH_RGB ? colour_difference(top, bottom) <= UNSEEN_STEP
                            : depth_reduce(top, depth) == depth_reduce(bottom, depth));
    if (top & AS_FLAT || (depth == DEPTH_MONO && colour_is_ink(top)))
        return solid ? cell_of(canvas, L'█', top, canvas->paper)
                     : cell_of(canvas, L'▀', top, bottom);
    return cell_of(canvas, solid ? L' ' : L'▄', bottom, top);
}

static Cell in_ascii(const Canvas *canvas, Colour top, Colour bottom)
{
    if (colour_is_ink(top) != colour_is_ink(bottom))
        return colour_is_ink(top) ? cell_of(canvas, L'"', top, bottom)
                                  : cell_of(canvas, L'_', bottom, top);
    if (canvas->look.depth == DEPTH_MONO && colour_is_ink(top))
        return cell_of(canvas, L'#', top, COLOUR_NIGHT);
    return cell_of(canvas, L' ', top, colour_is_ink(top) || top > bottom ? top : bottom);
}

Cell cell_at(const Canvas *canvas, int column, int row)
{
    const Mark *const mark = &canvas->marks[row * canvas->columns + column];
    if (mark->glyph != MARK_NONE)
        return from_mark(canvas, mark, column);
    const Colour *const top = &canvas->pixels[2 * row * canvas->columns + column];
    return (canvas->look.blocks ? in_blocks : in_ascii)(canvas, *top, top[canvas->columns]);
}
