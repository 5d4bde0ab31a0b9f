#include "draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/memory.h"

Canvas canvas_new(int columns, int rows, Look look)
{
    const size_t cells = (size_t)columns * (size_t)rows;
    Canvas canvas = {.columns = columns,
                     .rows = rows,
                     .look = look,
                     .pixels = memory_zeroed(2 * cells, sizeof(Colour)),
                     .marks = memory_zeroed(cells, sizeof(Mark)),
                     .drawn = memory_zeroed((size_t)rows, sizeof(Span)),
                     .touched = memory_zeroed((size_t)rows, sizeof(Span)),
                     .backdrop = memory_zeroed(2 * cells, sizeof(Colour))};
    canvas.clip = canvas_bounds(&canvas);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->marks);
    free(canvas->drawn);
    free(canvas->touched);
    free(canvas->backdrop);
    *canvas = (Canvas){0};
}

void canvas_clip(Canvas *canvas, Rect rect)
{
    canvas->clip = rect_intersection(rect, canvas_bounds(canvas));
}

static inline void note_drawing(Canvas *canvas, int row, Span span)
{
    canvas->drawn[row] = span_union(canvas->drawn[row], span);
    canvas->touched[row] = span_union(canvas->touched[row], span);
}

static void wipe_row(Canvas *canvas, int row)
{
    const Span span = canvas->drawn[row];
    const size_t count = (size_t)(span.end - span.first);
    if (count == 0)
        return;
    for (int y = 2 * row; y < 2 * row + 2; y++) {
        const int first = y * canvas->columns + span.first;
        memcpy(&canvas->pixels[first], &canvas->backdrop[first], count * sizeof(Colour));
    }
    memset(&canvas->marks[row * canvas->columns + span.first], 0, count * sizeof(Mark));
    canvas->touched[row] = span_union(canvas->touched[row], span);
}

void canvas_begin_layer(Canvas *canvas, BackdropPainter *painter, BackdropPlan plan, uint64_t key)
{
    canvas->clip = canvas_bounds(canvas);
    for (int row = 0; row < canvas->rows; row++) {
        if (key != canvas->layer_key)
            canvas->drawn[row] = (Span){0, canvas->columns};
        wipe_row(canvas, row);
    }
    canvas->layer_key = key;
    if (painter != canvas->backdrop_painter ||
        memcmp(&plan, &canvas->backdrop_plan, sizeof plan) != 0) {
        canvas->paper = COLOUR_NIGHT;
        painter(canvas, &plan);
        canvas->clip = canvas_bounds(canvas);
        canvas->backdrop_painter = painter;
        canvas->backdrop_plan = plan;
        memcpy(canvas->backdrop, canvas->pixels,
               2 * (size_t)(canvas->columns * canvas->rows) * sizeof(Colour));
    }
}

bool canvas_is_spoilt(const Canvas *canvas, Rect rect)
{
    rect = rect_intersection(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        if (canvas->drawn[y / 2].first < rect.x + rect.width && rect.x < canvas->drawn[y / 2].end)
            return true;
    return false;
}

void canvas_end_layer(Canvas *canvas)
{
    memset(canvas->drawn, 0, (size_t)canvas->rows * sizeof(Span));
}

void canvas_begin(Canvas *canvas, BackdropPainter *painter, BackdropPlan plan)
{
    canvas_begin_layer(canvas, painter, plan, 0);
    canvas_end_layer(canvas);
}

static void paint_plain(Canvas *canvas, const BackdropPlan *plan)
{
    canvas->paper = plan->variant;
    canvas_fill(canvas, canvas_bounds(canvas), plan->variant);
}

void canvas_clear(Canvas *canvas, Colour colour)
{
    canvas_begin(canvas, paint_plain, (BackdropPlan){.variant = colour});
}

Colour *canvas_run(Canvas *canvas, int *x, int y, int *width)
{
    const Rect run = rect_intersection((Rect){*x, y, *width, 1}, canvas->clip);
    *x = run.x;
    *width = run.height > 0 ? max_int(run.width, 0) : 0;
    if (*width == 0)
        return canvas->pixels;
    memset(&canvas->marks[y / 2 * canvas->columns + run.x], 0, (size_t)run.width * sizeof(Mark));
    note_drawing(canvas, y / 2, (Span){run.x, run.x + run.width});
    return &canvas->pixels[y * canvas->columns + run.x];
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    rect = rect_intersection(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Colour *const run = canvas_run(canvas, &rect.x, y, &rect.width);
        for (int i = 0; i < rect.width; i++)
            run[i] = colour;
    }
}

void canvas_dot(Canvas *canvas, int x, int y, Colour colour)
{
    canvas_blend(canvas, x, y, colour, 1);
}

/* NULL outside the clip. The pixel counts as drawn on. */
static inline Colour *pixel_to_change(Canvas *canvas, int x, int y)
{
    if (!rect_holds(canvas->clip, x, y))
        return NULL;
    note_drawing(canvas, y / 2, (Span){x, x + 1});
    return &canvas->pixels[y * canvas->columns + x];
}

static inline Mark *mark_over(Canvas *canvas, int x, int y)
{
    return &canvas->marks[y / 2 * canvas->columns + x];
}

/* A mark covers two pixels. Its ground stands for the upper one, and its glyph for the lower. */
static inline Colour *part_of(Mark *mark, int y)
{
    return y % 2 == 0 ? &mark->pen.ground : &mark->pen.text;
}

void canvas_blend(Canvas *canvas, int x, int y, Colour colour, double opacity)
{
    if (!canvas_is_smooth(canvas))
        opacity = opacity >= 0.5 ? 1 : 0;
    Colour *const pixel = opacity > 0 ? pixel_to_change(canvas, x, y) : NULL;
    if (!pixel)
        return;
    *pixel = colour_mix(*pixel, colour, opacity);
    Mark *const mark = mark_over(canvas, x, y);
    if (opacity >= 0.5)
        *mark = (Mark){0};
    else if (mark->glyph != MARK_NONE)
        *part_of(mark, y) = colour_tinted(*part_of(mark, y), colour, opacity);
}

void canvas_light(Canvas *canvas, int x, int y, Colour light, double share)
{
    Colour *const pixel = pixel_to_change(canvas, x, y);
    if (!pixel)
        return;
    *pixel = colour_lit(*pixel, light, share);
    Mark *const mark = mark_over(canvas, x, y);
    if (mark->glyph != MARK_NONE)
        *part_of(mark, y) = colour_lit(*part_of(mark, y), light, share);
}

void canvas_tint(Canvas *canvas, Rect rect, Colour colour, double share)
{
    rect = rect_intersection(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Colour *const pixel = pixel_to_change(canvas, x, y);
            Mark *const mark = mark_over(canvas, x, y);
            *pixel = colour_tinted(*pixel, colour, share);
            if (mark->glyph != MARK_NONE)
                *part_of(mark, y) = colour_tinted(*part_of(mark, y), colour, share);
        }
}

void canvas_mark(Canvas *canvas, int column, int row, Mark mark)
{
    const Colour *const top = pixel_to_change(canvas, column, 2 * row);
    if (!top)
        return;
    Mark *const old = mark_over(canvas, column, 2 * row);
    if (mark.pen.ground == COLOUR_CLEAR)
        mark.pen.ground = old->glyph != MARK_NONE ? old->pen.ground
                                                  : colour_tinted(*top, top[canvas->columns], 0.5);
    *old = mark;
}
