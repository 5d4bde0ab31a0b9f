#include "scenes/worlds.h"

WorldStyle worlds_style(World world)
{
    (void)world;
    return (WorldStyle){.light = 0x5ab4ff, .paddle = HUE_CYAN};
}

static void paint_backdrop(Canvas *canvas, const BackdropPlan *plan)
{
    const Rect field = plan->field;
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SURROUND);
    if (canvas->look.blocks)
        canvas_fill(canvas, (Rect){field.x - 1, field.y - 1, field.width + 2, field.height + 1},
                    COLOUR_EDGE);
    for (int y = 0; y < field.height; y++)
        canvas_fill(canvas, (Rect){field.x, field.y + y, field.width, 1},
                    plan->variant == WORLD_UNNAMED
                        ? COLOUR_NIGHT
                        : colour_mix(0x070a20, 0x1a0e3c, (double)y / field.height));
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

void worlds_begin_frame(Canvas *canvas, const Viewport *view, World world)
{
    canvas_begin(canvas, paint_backdrop,
                 (BackdropPlan){.room = view->room,
                                .field = view->area,
                                .variant = canvas_is_rich(canvas) ? world : WORLD_UNNAMED});
    canvas_clip(canvas, view->room);
    if (!canvas->look.blocks)
        paint_ascii_walls(canvas, view->area);
    canvas_clip(canvas, view->area);
}
