#include <stdio.h>

#include "draw/shapes.h"
#include "scenes/court_art.h"
#include "scenes/effects.h"

/* From 1 down to 0, in so many steps: every step is sent to the terminal. */
static double life_left(const Spark *spark, int steps)
{
    return ceil(steps * (1 - (double)spark->age / spark->life)) / steps;
}

static bool is_on_ink(const Canvas *canvas, int x, int y)
{
    return rect_holds(canvas->clip, x, y) && colour_is_ink(canvas_pixel(canvas, x, y));
}

static void paint_trail(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    const double left = life_left(spark, spark->life);
    if (canvas_is_smooth(canvas)) {
        const double width = (1 + left) * fmax(viewport_length(view, 5), 1) + 0.5;
        shape_glow(canvas, box_around(viewport_point(view, spark->at), width, width), spark->colour,
                   0.3 * left);
    } else if (spark->age < 14) {
        /* It thins as it ages, which a trail one pixel wide gets for no bytes at all. */
        const Rect rect = court_art_ball_rect(view, spark->at, spark->age < 6 ? 2.8 : 1.5);
        if (!is_on_ink(canvas, rect.x, rect.y | 1))
            canvas_fill(canvas, rect,
                        colour_tinted(spark->colour, COLOUR_SHADOW, 0.4) & COLOUR_RGB_BITS);
    }
}

static void paint_light(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    const double width = 2 * viewport_length(view, spark->size.x);
    shape_glow(canvas, box_around(viewport_point(view, spark->at), width, width), spark->colour,
               0.7 * life_left(spark, 3));
}

static void paint_flash(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    /* The brick's corner gives its place in the grid, so that the flash covers it exactly. What is
     * left over is how far its row has slid. */
    const double x = viewport_x(view, spark->at.x - spark->size.x / 2) - view->first_brick.x;
    const double y = viewport_y(view, spark->at.y - spark->size.y / 2) - view->first_brick.y;
    const int column = (int)lround(x / view->pitch_x);
    canvas_fill(canvas,
                rect_moved(viewport_brick(view, column, (int)lround(y / view->pitch_y)),
                           (int)(x - column * view->pitch_x), 0),
                spark->colour);
}

/* Shards keep to whole pixels, which is crisper and takes a quarter of the bytes. */
static void paint_shard(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    const Rect rect = court_art_ball_rect(view, spark->at, 2);
    const double left = life_left(spark, 3);
    if (canvas_is_smooth(canvas))
        shape_box(canvas, rect_box(rect), spark->colour, left);
    else if (canvas_is_rich(canvas))
        canvas_fill(canvas, rect, colour_tinted(spark->colour, COLOUR_SHADOW, 0.7 * (1 - left)));
    else if (rect.y >= 0) /* with no shades to set it back, a pixel would pass for the ball */
        canvas_put(canvas, rect.x, rect.y / 2, rect.y % 2 ? L'.' : L'\'',
                   (Pen){spark->colour, COLOUR_CLEAR});
}

static void paint_popup(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    char points[16];
    snprintf(points, sizeof points, "+%d", spark->points);
    const Rect rect = viewport_centred(view, spark->at, 12, 2);
    const int y = max_int(rect.y, view->area.y) | 1;
    /* Only the ball games have bricks, and a dark field. */
    const bool on_sky = view->pitch_x == 0 && canvas_is_rich(canvas);
    bool is_clear = canvas_is_rich(canvas);
    for (int x = rect.x + 3; x < rect.x + rect.width - 3 && !on_sky; x++)
        is_clear = is_clear && !is_on_ink(canvas, x, y) && !is_on_ink(canvas, x, y - 1);
    canvas_text_centred(
        canvas, rect, y / 2, spark->word ? spark->word : points,
        (Pen){on_sky ? COLOUR_BALL : spark->colour, is_clear ? COLOUR_CLEAR : COLOUR_NIGHT});
}

static void paint_kinds(const Effects *effects, Canvas *canvas, const Viewport *view,
                        SparkKind first, SparkKind last)
{
    typedef void Painter(const Spark *, Canvas *, const Viewport *);
    static Painter *const PAINTERS[] = {[SPARK_TRAIL] = paint_trail,
                                        [SPARK_LIGHT] = paint_light,
                                        [SPARK_FLASH] = paint_flash,
                                        [SPARK_SHARD] = paint_shard,
                                        [SPARK_POPUP] = paint_popup};
    for (SparkKind kind = first; effects && kind <= last; kind++)
        for (int i = 0; i < effects->count; i++)
            if (effects->sparks[i].kind == kind)
                PAINTERS[kind](&effects->sparks[i], canvas, view);
}

void effects_paint_behind(const Effects *effects, Canvas *canvas, const Viewport *view)
{
    if (canvas_is_rich(canvas))
        paint_kinds(effects, canvas, view, SPARK_TRAIL, SPARK_TRAIL);
}

void effects_paint_in_front(const Effects *effects, Canvas *canvas, const Viewport *view)
{
    paint_kinds(effects, canvas, view, SPARK_LIGHT, SPARK_POPUP);
}
