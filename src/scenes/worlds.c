#include "scenes/worlds.h"

#include "base/hash.h"
#include "scenes/backdrops/backdrops.h"
#include "scenes/backdrops/exposure.h"
#include "scenes/backdrops/noise.h"

static const struct {
    void (*paint)(const Scenery *scenery);
    WorldStyle style;
    Colour wall;
} WORLDS[WORLD_COUNT] = {
    [WORLD_UNNAMED] = {.style = {0x5ab4ff, HUE_CYAN}},
    [WORLD_DUSK] = {dusk_paint, {0xffa070, HUE_YELLOW}, 0x87508c},
    [WORLD_REEF] = {reef_paint, {0x60f0d0, HUE_GREEN}, 0x1c7088},
    [WORLD_GROVE] = {grove_paint, {0xd0f070, HUE_TAN}, 0x387850},
    [WORLD_FORGE] = {forge_paint, {0xffb040, HUE_WHITE}, 0x905028},
    [WORLD_ORBIT] = {orbit_paint, {0x5ab4ff, HUE_CYAN}, 0x5058a8},
    [WORLD_AURORA] = {aurora_paint, {0xff8090, HUE_BLUE}, 0x407090},
};

WorldStyle worlds_style(World world)
{
    return WORLDS[world].style;
}

/* The walls and ceiling that lie so many pixels outside the field. */
static void paint_walls(Canvas *canvas, Rect field, int distance, Colour colour)
{
    const Rect outline = rect_grown(field, distance, distance);
    const int height = field.height + distance;
    canvas_fill(canvas, (Rect){outline.x, outline.y, outline.width, 1}, colour);
    canvas_fill(canvas, (Rect){outline.x, outline.y, 1, height}, colour);
    canvas_fill(canvas, (Rect){outline.x + outline.width - 1, outline.y, 1, height}, colour);
}

static void paint_flat(Canvas *canvas, const BackdropPlan *plan)
{
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SURROUND);
    canvas_fill(canvas, plan->field, COLOUR_NIGHT);
    if (canvas->look.blocks)
        paint_walls(canvas, plan->field, 1, COLOUR_EDGE);
}

static void paint_world(Canvas *canvas, const BackdropPlan *plan)
{
    const Rect field = plan->field;
    /* It shares the canvas's pixels, so that there is one picture to reduce to 256 colours. */
    Canvas smooth = *canvas;
    smooth.look.depth = DEPTH_RGB;
    WORLDS[plan->variant].paint(&(Scenery){
        .canvas = &smooth, .field = field, .unit = fmax(fmin(field.height, 0.7 * field.width), 1)});
    exposure_apply(canvas, field);

    /* A lit inner edge, and a bevel that falls away into shadow. */
    const int thickness = canvas_is_smooth(canvas) ? 2 + field.height / 80 : 1;
    for (int i = 0; i < thickness; i++)
        paint_walls(
            canvas, field, 1 + i,
            colour_tinted(WORLDS[plan->variant].wall, COLOUR_SHADOW, 1 - 1.0 / (1 + 1.5 * i)));
}

static void paint_ascii_walls(Canvas *canvas, Rect field)
{
    const Pen pen = {COLOUR_EDGE, COLOUR_CLEAR};
    for (int row = field.y / 2; row < (field.y + field.height) / 2; row++) {
        canvas_put(canvas, field.x - 1, row, L'|', pen);
        canvas_put(canvas, field.x + field.width, row, L'|', pen);
    }
    canvas_fill(canvas, (Rect){field.x, field.y - 1, field.width, 1}, COLOUR_EDGE);
}

static void paint_star_marks(Canvas *canvas, const Viewport *view, World world)
{
    enum { PIXELS_TO_A_STAR = 200, STARS_MAX = 60 };
    const Rect field = view->area;
    const int count = min_int(field.width * field.height / PIXELS_TO_A_STAR, STARS_MAX);
    for (int i = 0; i < count; i++) {
        const int y = field.y + (int)(noise_at(2 * i + 1, (int)world) * 0.85 * field.height);
        /* Among the bricks, one would look like a part of them. */
        if (y < view->knots[1].pixel || y > view->knots[2].pixel)
            canvas_put(canvas, field.x + (int)(noise_at(2 * i, (int)world) * field.width), y / 2,
                       L'.', (Pen){COLOUR_EDGE, COLOUR_NIGHT});
    }
}

void worlds_begin_layer(Canvas *canvas, const Viewport *view, World world, uint64_t key)
{
    const bool painted = world != WORLD_UNNAMED && canvas_is_rich(canvas);
    canvas_begin_layer(canvas, painted ? paint_world : paint_flat,
                       (BackdropPlan){.room = view->room, .field = view->area, .variant = world},
                       key);
    canvas_clip(canvas, view->room);
    if (!canvas->look.blocks)
        paint_ascii_walls(canvas, view->area);
    canvas_clip(canvas, view->area);
    if (world != WORLD_UNNAMED && !painted)
        paint_star_marks(canvas, view, world);
}

void worlds_begin_frame(Canvas *canvas, const Viewport *view, World world)
{
    worlds_begin_layer(canvas, view, world, HASH_START);
    canvas_end_layer(canvas);
}
