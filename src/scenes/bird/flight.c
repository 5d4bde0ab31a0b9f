#include "scenes/bird/flight.h"

#include "scenes/bird/landscape.h"

enum {
    HALF_STEP_COLUMNS_MAX = 140,
    FINE_SCROLL_COLUMNS_MAX = 320,
    COARSE_STRIDE = 4,
    WALL_PIXELS_MIN = 5
};

static const double WIDENING_MAX = 1.8;
/* Thorns only touch the middle of the bird, which a sprite of this share of its height covers. */
static const double SPRITE_HEIGHT_SHARE_MIN = 0.7;
static const double BIRD_ASPECT_MIN = 1.1, BIRD_ASPECT_MAX = 1.4;
static const double BERRY_ASPECT = 1.1;
/* Rivals are drawn this share of a bird further back, so that they never hide a player's own. */
static const double RIVAL_SETBACK = 0.85;
static const double WING_BEATS_PER_FLAP = 3.5;
static const double RADIANS_PER_SPEED = 0.0028;
/* Finer poses than these cannot be told apart, and would only cost bytes. */
static const double WING_STEP = 0.5, TILT_STEP = 0.18;

Viewport flight_fit(const void *state, const Canvas *canvas, Rect room)
{
    (void)state, (void)canvas;
    const double scale_y = (double)room.height / SKY_HEIGHT;
    const int width = min_int(room.width, (int)(SKY_WIDTH * scale_y * WIDENING_MAX));
    Viewport view = {.room = room,
                     .area = {room.x + (room.width - width) / 2, room.y, width, room.height},
                     .scale_x = (double)width / SKY_WIDTH,
                     .scale_y = scale_y};
    for (int i = 0; i < VIEWPORT_KNOTS; i++)
        view.knots[i].pixel = room.y;
    return view;
}

static double in_steps(double value, double step)
{
    return round(value / step) * step;
}

/* The pixels in one step of scrolling. Each step sends every edge again, so it is a part of a pixel
 * only where pixels are large, and several of them where they are tiny. */
static double stride_in(const Viewport *view, bool is_smooth)
{
    if (view->area.width > FINE_SCROLL_COLUMNS_MAX)
        return COARSE_STRIDE;
    return is_smooth && view->area.width <= HALF_STEP_COLUMNS_MAX ? 0.5 : 1;
}

Flight flight_begin(Canvas *canvas, const Viewport *view, Hour hour, double distance,
                    bool with_effects)
{
    const double stride = stride_in(view, with_effects && canvas_is_smooth(canvas));
    const double scrolled = in_steps(distance * view->scale_x, stride);
    if (with_effects)
        landscape_begin(canvas, view, hour, scrolled);
    else
        landscape_begin_flat(canvas, view, hour);
    Flight flight = {.canvas = *canvas,
                     .sharp = *canvas,
                     .view = view,
                     .with_effects = with_effects,
                     .stride = stride,
                     .scrolled = scrolled};
    if (canvas->look.depth == DEPTH_RGB)
        flight.sharp.look.depth = DEPTH_256;
    /* Where pixels are tiny, shaded edges hardly show and double the cells that change. */
    if (!with_effects || stride > 1)
        flight.canvas = flight.sharp;
    return flight;
}

static double x_on_course(const Flight *flight, double x)
{
    return round(viewport_x(flight->view, x)) - flight->scrolled;
}

/* A square of the world is seldom square in pixels. A sprite keeps its own shape, at the height of
 * its box, and with its front edge on the box's: that is where things meet. */
static Box sprite_box(const Flight *flight, double y, double size, double aspect_min,
                      double aspect_max)
{
    const double wide = size * flight->view->scale_x;
    const double high = size * flight->view->scale_y;
    const double height = fmax(round(clamp(wide, SPRITE_HEIGHT_SHARE_MIN * high, high)), 1);
    const double top = viewport_y(flight->view, y) + (high - height) / 2;
    return box_at(0, in_steps(top, flight->stride > 1 ? 2 : flight->stride),
                  round(clamp(wide, aspect_min * height, aspect_max * height)), height);
}

static Box with_left(Box box, double left)
{
    return (Box){left, box.top, left + box.right - box.left, box.bottom};
}

static bool is_in_sight(const Flight *flight, double left, double right)
{
    const Rect field = flight->view->area;
    const double margin = right - left; /* for a glow, or the points of thorns */
    return right + margin > field.x && left - margin < field.x + field.width;
}

void flight_paint_sprite(Flight *flight, Box where, SpritePainter *painter)
{
    const Box box = with_left(
        sprite_box(flight, where.top, where.bottom - where.top, BERRY_ASPECT, BIRD_ASPECT_MAX),
        x_on_course(flight, where.left));
    if (is_in_sight(flight, box.left, box.right))
        painter(&flight->sharp, box);
}

void flight_paint_berry(Flight *flight, Vec corner, bool is_golden)
{
    const Box box = with_left(sprite_box(flight, corner.y, BERRY_SIZE, BERRY_ASPECT, BERRY_ASPECT),
                              x_on_course(flight, corner.x));
    if (!is_in_sight(flight, box.left, box.right))
        return;
    if (is_golden)
        sprites_golden_berry(&flight->canvas, box);
    else if (flight->with_effects)
        sprites_berry(&flight->canvas, box);
    else
        sprites_flat_berry(&flight->canvas, box);
}

void flight_paint_walls(Flight *flight, Box gap, WallPainter *painter)
{
    const Viewport *const view = flight->view;
    const double left = x_on_course(flight, gap.left);
    const double right =
        left + fmax(round((gap.right - gap.left) * view->scale_x), WALL_PIXELS_MIN);
    if (!is_in_sight(flight, left, right))
        return;
    painter(&flight->canvas, left, right, view->area.y - 1, (int)lround(viewport_y(view, gap.top)));
    painter(&flight->canvas, left, right, view->area.y + view->area.height + 1,
            (int)lround(viewport_y(view, gap.bottom)));
}

/* A flap starts with a downstroke, and its beats die away into a glide with the wings half raised.
 */
static Pose pose_of(const Bird *bird)
{
    const double vigour = clamp(2.5 * bird->flap - 0.6, 0, 1);
    const double beat = sin((1 - bird->flap) * WING_BEATS_PER_FLAP * 2 * M_PI);
    const bool has_landed = bird->y >= SKY_HEIGHT - BIRD_SIZE;
    return (Pose){
        .wing = in_steps(vigour * beat - (has_landed ? 0 : 0.4 * (1 - vigour)), WING_STEP),
        .tilt = has_landed ? 0 : in_steps(RADIANS_PER_SPEED * bird_fall_speed(bird), TILT_STEP)};
}

static Box bird_box_on_screen(const Flight *flight, const Bird *bird)
{
    const Box size = sprite_box(flight, bird->y, BIRD_SIZE, BIRD_ASPECT_MIN, BIRD_ASPECT_MAX);
    return with_left(size, round(viewport_x(flight->view, BIRD_X + BIRD_SIZE)) - size.right);
}

void flight_paint_bird(Flight *flight, const Bird *bird, Hue hue)
{
    const Box box = bird_box_on_screen(flight, bird);
    if (flight->with_effects || hue != HUE_GREEN)
        sprites_bird(&flight->canvas, box, hue, pose_of(bird));
    else
        sprites_flat_bird(&flight->canvas, box);
}

Vec flight_paint_rival(Flight *flight, const Bird *bird, double behind, Hue hue)
{
    const Box level = bird_box_on_screen(flight, bird);
    const double lag = round(behind * flight->view->scale_x);
    const double setback = round(RIVAL_SETBACK * (level.right - level.left));
    if (!flight->with_effects)
        return (Vec){flight->view->area.x, box_centre(level).y};
    sprites_bird(&flight->canvas, with_left(level, level.left - setback - lag), hue, pose_of(bird));
    return (Vec){level.right - setback - lag, box_centre(level).y};
}
