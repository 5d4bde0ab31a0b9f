#include <stdio.h>

#include "scenes/court_art.h"
#include "scenes/effects.h"

/* From bright to deep as the spark ages. */
static Colour fading(const Spark *spark)
{
    return palette_shade(spark->hue, (Shade)(SHADE_LIGHT - 4 * spark->age / spark->life));
}

static void paint_trail(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    /* It thins as it ages, which a trail one pixel wide gets for no bytes at all. */
    const double radius = 2 * spark->age < spark->life ? 2.8 : 1.5;
    canvas_fill(canvas, court_art_ball_rect(view, spark->at, radius),
                spark->hue == HUE_WHITE ? 0x5f5f87 : palette_shade(spark->hue, SHADE_DARK));
}

static void paint_debris(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    const Rect rect = court_art_ball_rect(view, spark->at, 2);
    /* With no shades to set it back, a pixel of debris would pass for the ball. */
    if (canvas_is_rich(canvas))
        canvas_fill(canvas, rect, fading(spark));
    else if (rect.y >= 0)
        canvas_put(canvas, rect.x, rect.y / 2, rect.y % 2 ? L'.' : L'\'',
                   (Pen){fading(spark), COLOUR_CLEAR});
}

static void paint_ring(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    enum { POINTS = 20 };
    const double grown = 0.5 + 1.2 * spark->age / spark->life;
    for (int i = 0; i < POINTS; i++) {
        const double angle = i * 2 * M_PI / POINTS;
        Spark ember = *spark;
        ember.hue = i % 2 ? HUE_YELLOW : HUE_ORANGE;
        ember.at.x += cos(angle) * grown * spark->size.x;
        ember.at.y += sin(angle) * grown * spark->size.y * 1.6;
        paint_debris(&ember, canvas, view);
    }
}

static void paint_popup(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    char points[16];
    snprintf(points, sizeof points, "+%d", spark->value);
    const char *const text = spark->value > 0 ? points : PICKUPS[-spark->value].name;
    const Rect rect = viewport_centred(view, spark->at, 12, 2);
    /* Only the ball games have bricks, and a dark field. */
    const bool on_sky = view->pitch_x == 0 && canvas_is_rich(canvas);
    const Pen pen = on_sky ? (Pen){COLOUR_BALL, COLOUR_CLEAR}
                           : (Pen){palette_shade(spark->hue, SHADE_LIGHT), COLOUR_NIGHT};
    canvas_text_centred(canvas, rect, max_int(rect.y, view->area.y) / 2, text, pen);
}

void effects_paint_behind(const Effects *effects, Canvas *canvas, const Viewport *view)
{
    for (int i = 0; effects && canvas_is_rich(canvas) && i < effects->count; i++)
        if (effects->sparks[i].kind == SPARK_TRAIL)
            paint_trail(&effects->sparks[i], canvas, view);
}

static void paint_flash(const Spark *spark, Canvas *canvas, const Viewport *view)
{
    /* The brick's corner gives its place in the grid, so that the flash covers it exactly. */
    const double x = viewport_x(view, spark->at.x - spark->size.x / 2) - view->first_brick.x;
    const double y = viewport_y(view, spark->at.y - spark->size.y / 2) - view->first_brick.y;
    canvas_fill(
        canvas,
        viewport_brick(view, (int)lround(x / view->pitch_x), (int)lround(y / view->pitch_y)),
        palette_shade(spark->hue, SHADE_GLINT));
}

void effects_paint_in_front(const Effects *effects, Canvas *canvas, const Viewport *view)
{
    typedef void Painter(const Spark *, Canvas *, const Viewport *);
    static Painter *const PAINTERS[] = {[SPARK_FLASH] = paint_flash,
                                        [SPARK_RING] = paint_ring,
                                        [SPARK_DEBRIS] = paint_debris,
                                        [SPARK_POPUP] = paint_popup};
    for (SparkKind kind = SPARK_FLASH; effects && kind <= SPARK_POPUP; kind++)
        for (int i = 0; i < effects->count; i++)
            if (effects->sparks[i].kind == kind)
                PAINTERS[kind](&effects->sparks[i], canvas, view);
}
