#include "scenes/viewport.h"

static const double STRETCH_MAX = 1.6;
/* A phone's window is narrow and tall, and its height is worth more than the field's true shape. */
static const double UPRIGHT_GRID_STRETCH_MAX = 3.2;
enum { NARROW_COLUMNS_MAX = 63 };
/* How far the open space may differ from the grid's scale before a ball's path looks bent. */
static const double OPEN_SQUEEZE = 0.8;
static const double OPEN_SPREAD = 1.25;

static int nearest(double value)
{
    return (int)floor(value + 0.5);
}

static int nearest_even(double value)
{
    return 2 * nearest(value / 2);
}

static double whole_pitch(double most, bool even)
{
    most += 1e-9;
    return most < 1 ? most : even && most >= 2 ? 2 * floor(most / 2) : floor(most);
}

static int thickness(double units, double scale)
{
    return max_int((int)ceil(units * scale - 0.2), 1);
}

/* Where bricks are this small, a whole pitch could waste a third of the width. */
static double pitch_across(double most)
{
    const double whole = whole_pitch(most, false);
    return whole < 5 && whole < 0.9 * most ? most : whole;
}

static double grid_height(const Grid *grid)
{
    return max_int(grid->rows * grid_pitch_y(grid) - grid->layout.gap, 0);
}

static void choose_pitches(Viewport *view, const Grid *grid, Rect room, bool whole_cells)
{
    const double pitch_x = grid_pitch_x(grid);
    const double pitch_y = grid_pitch_y(grid);
    const double open = grid->field.paddle_y - grid_height(grid);
    const double widest = (double)room.width / grid->field.width;
    const double tallest = (room.height - 2) / (grid_height(grid) + open * OPEN_SQUEEZE);

    const double stretch =
        room.width <= NARROW_COLUMNS_MAX ? UPRIGHT_GRID_STRETCH_MAX : STRETCH_MAX;
    view->pitch_x = pitch_across(widest * pitch_x);
    view->pitch_y =
        whole_pitch(fmin(tallest, view->pitch_x / pitch_x * stretch) * pitch_y, whole_cells);
    view->scale_y = view->pitch_y / pitch_y;
    view->pitch_x = pitch_across(fmin(widest, view->scale_y * STRETCH_MAX) * pitch_x);
    view->scale_x = view->pitch_x / pitch_x;
}

static void size_brick(Viewport *view, const Layout *layout, bool whole_cells)
{
    const int pitch_x = (int)view->pitch_x;
    const int pitch_y = (int)view->pitch_y;
    /* Bricks that touch still get a line between them, if there is a pixel to spare for it. */
    view->first_brick.width =
        clamp_int(nearest(layout->width * view->scale_x), 1, max_int(pitch_x - (pitch_x >= 3), 1));
    int height = thickness(layout->height, view->scale_y);
    if (whole_cells && pitch_y >= 2)
        height += height % 2;
    else if (pitch_y >= 3)
        height = min_int(height, pitch_y - 1);
    else
        height = max_int(pitch_y, 1); /* the mortar is then less than a pixel */
    view->first_brick.height = height;
}

Viewport viewport_fit_grid(const Grid *grid, Rect room, bool whole_cells)
{
    Viewport view = {.room = room};
    choose_pitches(&view, grid, room, whole_cells);
    size_brick(&view, &grid->layout, whole_cells);

    const Field *const field = &grid->field;
    const double bricks = grid_height(grid) * view.scale_y;
    const double open = field->paddle_y - grid_height(grid);
    /* Below the paddle's top comes the paddle, and then as much of the strip as there is room for.
     */
    const double spare = room.height - bricks - open * view.scale_y;
    const int foot =
        nearest_even(clamp(spare, fmax(2, PADDLE_HEIGHT * view.scale_y),
                           fmax(2, (field->height - field->paddle_y) * view.scale_y + 1)));
    const int drop =
        min_int(nearest_even(bricks + open * view.scale_y * OPEN_SPREAD), room.height - foot);
    const double open_scale = (drop - bricks) / open;

    view.area.width = nearest(field->width * view.scale_x);
    view.area.height = drop + foot;
    view.area.x = room.x + (room.width - view.area.width) / 2;
    view.area.y = room.y + nearest_even((room.height - view.area.height) / 2.0);
    view.first_brick.x = nearest(viewport_x(&view, grid->layout.x));
    view.first_brick.y = view.area.y + nearest_even(grid->layout.y * open_scale);

    view.knots[0].pixel = view.area.y;
    view.knots[1].world = grid->layout.y;
    view.knots[1].pixel = view.first_brick.y;
    view.knots[2].world = grid->layout.y + grid_height(grid);
    view.knots[2].pixel = view.first_brick.y + bricks;
    view.knots[3].world = field->paddle_y;
    view.knots[3].pixel = view.area.y + drop;
    return view;
}

double viewport_x(const Viewport *view, double x)
{
    return view->area.x + x * view->scale_x;
}

double viewport_y(const Viewport *view, double y)
{
    int knot = 0;
    while (knot + 1 < VIEWPORT_KNOTS && y >= view->knots[knot + 1].world)
        knot++;
    const double world = view->knots[knot].world;
    const double pixel = view->knots[knot].pixel;
    if (knot + 1 == VIEWPORT_KNOTS || y < 0)
        return pixel + (y - world) * view->scale_y;
    const double share = (y - world) / (view->knots[knot + 1].world - world);
    return pixel + share * (view->knots[knot + 1].pixel - pixel);
}

Vec viewport_point(const Viewport *view, Vec point)
{
    return (Vec){viewport_x(view, point.x), viewport_y(view, point.y)};
}

double viewport_length(const Viewport *view, double length)
{
    return length * (view->scale_x + view->scale_y) / 2;
}

double viewport_world_x(const Viewport *view, int column)
{
    return (column + 0.5 - view->area.x) / view->scale_x;
}

double viewport_world_y(const Viewport *view, int row)
{
    const double pixel = 2 * row + 1;
    int knot = 0;
    while (knot + 1 < VIEWPORT_KNOTS && pixel >= view->knots[knot + 1].pixel)
        knot++;
    const double world = view->knots[knot].world;
    const double beyond = pixel - view->knots[knot].pixel;
    if (knot + 1 == VIEWPORT_KNOTS || beyond < 0)
        return world + beyond / view->scale_y;
    const double share = beyond / (view->knots[knot + 1].pixel - view->knots[knot].pixel);
    return world + share * (view->knots[knot + 1].world - world);
}

Rect viewport_brick(const Viewport *view, int column, int row)
{
    const int x = nearest(column * view->pitch_x);
    Rect rect = rect_moved(view->first_brick, x, (int)(row * view->pitch_y));
    /* With a pitch that is not whole, some bricks are a pixel wider, so that all gaps are alike. */
    if (view->pitch_x >= 3)
        rect.width += nearest((column + 1) * view->pitch_x) - x - (int)view->pitch_x;
    return rect;
}

int viewport_shift(const Viewport *view, const Grid *grid, int row)
{
    return nearest(grid->shifts[row] * view->scale_x);
}

Rect viewport_place(const Viewport *view, const Grid *grid, int place)
{
    const int row = place / grid->columns;
    return rect_moved(viewport_brick(view, place % grid->columns, row),
                      viewport_shift(view, grid, row), 0);
}

Rect viewport_centred(const Viewport *view, Vec centre, int width, int height)
{
    /* The nudge keeps a place that is exactly between two pixels from flickering between them. */
    return (Rect){nearest(viewport_x(view, centre.x) - width / 2.0 + 1e-6),
                  nearest(viewport_y(view, centre.y) - height / 2.0 + 1e-6), width, height};
}

Rect viewport_box(const Viewport *view, Box box)
{
    return viewport_centred(view, box_centre(box),
                            max_int(nearest((box.right - box.left) * view->scale_x + 1e-6), 1),
                            max_int(nearest((box.bottom - box.top) * view->scale_y + 1e-6), 1));
}

Rect viewport_paddle(const Viewport *view, Box box)
{
    Rect rect = viewport_box(view, box);
    rect.x = clamp_int(rect.x, view->area.x, view->area.x + view->area.width - rect.width);
    rect.y = nearest(viewport_y(view, box.top));
    rect.height = max_int(rect.height, 2);
    return rect;
}
