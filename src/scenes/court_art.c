#include "scenes/court_art.h"

#include "base/hash.h"
#include "draw/shapes.h"
#include "scenes/brick_art.h"
#include "scenes/worlds.h"

/* In pixels. A ball any smaller would dim and brighten as it crossed them. */
static const double BALL_RADIUS_MIN = 1.2;

Viewport court_art_fit(const Canvas *canvas, const Grid *grid, Rect room)
{
    return viewport_fit_grid(grid, room, !canvas_is_rich(canvas));
}

void court_art_begin_frame(Canvas *canvas, const Viewport *view, World world, const Grid *grid,
                           int rows)
{
    uint64_t key = hash_bytes(HASH_START, &grid->layout, sizeof grid->layout);
    key = hash_bytes(key, &view->first_brick, sizeof view->first_brick);
    key = hash_bytes(key, &grid->columns, sizeof grid->columns);
    key = hash_bytes(key, grid->bricks, (size_t)(rows * grid->columns) * sizeof(Brick));
    for (int row = 0; row < rows; row++)
        key = hash_bytes(key, &(int){viewport_shift(view, grid, row)}, sizeof(int));
    worlds_begin_layer(canvas, view, world, key);
    brick_art_mend_grid(canvas, view, grid, rows);
    canvas_end_layer(canvas);
}

static void paint_ascii_paddle(Canvas *canvas, Rect rect, Pen pen)
{
    for (int x = 0; x < rect.width; x++)
        canvas_put(canvas, rect.x + x, rect.y / 2,
                   x == 0                ? L'<'
                   : x == rect.width - 1 ? L'>'
                                         : L'=',
                   pen);
}

void court_art_flat_paddle(Canvas *canvas, const Viewport *view, const Paddle *paddle,
                           Colour colour)
{
    const Rect rect = viewport_paddle(view, paddle_box(paddle));
    if (canvas->look.blocks)
        canvas_fill(canvas, rect, colour);
    else
        paint_ascii_paddle(canvas, rect, (Pen){colour, COLOUR_NIGHT});
}

/* It is shaded like a rod, a row at a time, and has round ends if it is thick enough. */
static void paint_rod(Canvas *canvas, Box box, Colour colour, double flash)
{
    const int rows = (int)lround(box.bottom - box.top);
    for (int row = rows - 1; row >= 0; row--) {
        const double down = row / (rows - 1.0);
        const double from_middle = (2 * row + 1.0) / rows - 1;
        const double inset = rows < 3 ? 0 : rows / 2.0 * (1 - sqrt(1 - from_middle * from_middle));
        const Colour shade = down < 0.5 ? colour_tinted(colour, COLOUR_BALL, 0.6 - 1.2 * down)
                                        : colour_tinted(colour, COLOUR_SHADOW, 0.44 * (down - 0.5));
        /* Each row reaches into the one below, so that no backdrop shows between them. */
        const double top = box.top + row;
        shape_box(canvas,
                  (Box){box.left + inset, top, box.right - inset,
                        row == rows - 1 ? box.bottom : ceil(top + 1)},
                  colour_tinted(shade, COLOUR_BALL, 0.5 * flash), 1);
    }
}

void court_art_paddle(Canvas *canvas, const Viewport *view, const Paddle *paddle, Colour colour,
                      double give)
{
    const Rect rect = viewport_paddle(view, paddle_box(paddle));
    if (canvas->look.depth == DEPTH_MONO) {
        court_art_flat_paddle(canvas, view, paddle, COLOUR_FLAT);
        return;
    }
    if (!canvas->look.blocks) {
        paint_ascii_paddle(canvas, rect, canvas_pen_on(canvas, colour));
        return;
    }
    Box box = rect_box(rect);
    if (canvas_is_smooth(canvas)) {
        box.left = shape_snap(canvas, viewport_x(view, paddle_box(paddle).left));
        box.right = shape_snap(canvas, viewport_x(view, paddle_box(paddle).right));
    }
    const double dip = shape_snap(canvas, give * (0.4 + rect.height / 5.0));
    paint_rod(canvas, (Box){box.left, box.top + dip, box.right, box.bottom + dip}, colour,
              canvas_is_smooth(canvas) ? give : 0);
}

Rect court_art_ball_rect(const Viewport *view, Vec centre, double radius)
{
    const int size = max_int((int)(radius * (view->scale_x + view->scale_y) + 0.51), 1);
    return viewport_centred(view, centre, size, size);
}

static double radius_in_pixels(const Viewport *view, const Ball *ball)
{
    return fmax(viewport_length(view, ball->radius), BALL_RADIUS_MIN);
}

static Box square_on(const Canvas *canvas, const Viewport *view, const Ball *ball, double radius)
{
    const Vec centre = viewport_point(view, ball->centre);
    return box_around((Vec){shape_snap(canvas, centre.x), shape_snap(canvas, centre.y)}, 2 * radius,
                      2 * radius);
}

void court_art_ball_glow(Canvas *canvas, const Viewport *view, const Ball *ball, Colour light,
                         int ball_count)
{
    const double reach = 1.6 * radius_in_pixels(view, ball) + (ball_count <= 2 ? 2 : 1);
    if (ball_count <= LONE_BALLS_MAX)
        shape_glow(canvas, square_on(canvas, view, ball, reach), light, 0.7);
}

void court_art_swarm_ball(Canvas *canvas, const Viewport *view, const Ball *ball, Colour light)
{
    const int size = (int)(2 * radius_in_pixels(view, ball));
    const Rect rect = viewport_centred(view, ball->centre, size, size);

    if (size <= 2) {
        /* Too small to be round, it is a bead that is lit from the top left. */
        canvas_fill(canvas, rect, colour_tinted(COLOUR_BALL, light, 0.75));
        canvas_dot(canvas, rect.x, rect.y, COLOUR_BALL);
    } else {
        shape_oval(canvas, rect_box(rect), COLOUR_BALL, 1);
    }
}

void court_art_ball(Canvas *canvas, const Viewport *view, const Ball *ball, Colour colour)
{
    const Rect rect = court_art_ball_rect(view, ball->centre, ball->radius);
    if (canvas_is_smooth(canvas) && !(colour & AS_FLAT)) {
        shape_oval(canvas, square_on(canvas, view, ball, radius_in_pixels(view, ball)), colour, 1);
    } else if (!canvas->look.blocks && rect.width < 4) {
        const Pen pen = {colour, COLOUR_NIGHT};
        const int row = (rect.y + (rect.height - 1) / 2) / 2;
        if (rect.width == 1)
            canvas_put(canvas, rect.x, row, L'O', pen);
        else
            canvas_text(canvas, rect.x, row, rect.width == 2 ? "()" : "(O)", pen);
    } else if (rect.width < 4) {
        canvas_fill(canvas, rect, colour);
    } else {
        shape_oval(canvas, rect_box(rect), colour, 1);
    }
}
