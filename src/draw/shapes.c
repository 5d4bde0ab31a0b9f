#include "draw/shapes.h"

/* Finer steps than these cannot be seen, and would only make more cells change. */
enum { POSITION_STEPS = 8, COVERAGE_STEPS = 16, LIGHT_STEPS = 48 };

double shape_snap(const Canvas *canvas, double position)
{
    /* The nudge keeps what lies exactly between two steps from flickering between them. */
    const int steps = canvas_is_smooth(canvas) ? POSITION_STEPS : 1;
    return floor(position * steps + 0.5 + 1e-6) / steps;
}

static double in_steps(double share, int steps)
{
    return (int)(clamp(share, 0, 1) * steps + 0.5) / (double)steps;
}

static Rect pixels_touched(const Canvas *canvas, Box box)
{
    const Box clip = rect_box(canvas->clip);
    const int x = (int)clamp(box.left, clip.left, clip.right);
    const int y = (int)clamp(box.top, clip.top, clip.bottom);
    return (Rect){x, y, (int)ceil(clamp(box.right, clip.left, clip.right)) - x,
                  (int)ceil(clamp(box.bottom, clip.top, clip.bottom)) - y};
}

/* The share of the pixel with that centre that a shape covers; it may come out beyond 0 or 1. */
typedef double Coverage(const void *shape, Vec centre);

static inline void fill(Canvas *canvas, Box bounds, Coverage *coverage, const void *shape,
                        Colour colour, double opacity)
{
    const Rect rect = pixels_touched(canvas, bounds);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const double covered =
                in_steps(coverage(shape, (Vec){x + 0.5, y + 0.5}), COVERAGE_STEPS);
            if (covered > 0)
                canvas_blend(canvas, x, y, colour, covered * opacity);
        }
}

static double overlap(double centre, double low, double high)
{
    return clamp(centre + 0.5, low, high) - clamp(centre - 0.5, low, high);
}

static double box_coverage(const void *shape, Vec at)
{
    const Box *const box = shape;
    return overlap(at.x, box->left, box->right) * overlap(at.y, box->top, box->bottom);
}

void shape_box(Canvas *canvas, Box box, Colour colour, double opacity)
{
    fill(canvas, box, box_coverage, &box, colour, opacity);
}

typedef struct {
    Vec centre;
    Vec per_pixel; /* radii that one pixel is, each way */
} Oval;

static Oval oval_in(Box box)
{
    return (Oval){.centre = box_centre(box),
                  .per_pixel = {2 / (box.right - box.left), 2 / (box.bottom - box.top)}};
}

static Vec in_radii(const Oval *oval, Vec at)
{
    return (Vec){(at.x - oval->centre.x) * oval->per_pixel.x,
                 (at.y - oval->centre.y) * oval->per_pixel.y};
}

/* How far outside it is, in radii, over how fast that grows, is near enough the distance in pixels.
 */
static double oval_coverage(const void *shape, Vec at)
{
    const Oval *const oval = shape;
    const Vec out = in_radii(oval, at);
    const double radii = vec_length(out);
    const double slope = vec_length((Vec){out.x * oval->per_pixel.x, out.y * oval->per_pixel.y});
    return radii < 1e-6 ? 1 : 0.5 - (radii - 1) * radii / slope;
}

void shape_oval(Canvas *canvas, Box box, Colour colour, double opacity)
{
    if (box.right <= box.left || box.bottom <= box.top)
        return;
    const Oval oval = oval_in(box);
    fill(canvas, box_grown(box, 0.5), oval_coverage, &oval, colour, opacity);
    if (!canvas_is_smooth(canvas))
        canvas_blend(canvas, (int)floor(oval.centre.x), (int)floor(oval.centre.y), colour, opacity);
}

typedef struct {
    Vec from, along;
    double radius;
} Capsule;

static double capsule_coverage(const void *shape, Vec at)
{
    const Capsule *const capsule = shape;
    const Vec along = capsule->along;
    const Vec out = {at.x - capsule->from.x, at.y - capsule->from.y};
    const double share = clamp(
        (out.x * along.x + out.y * along.y) / (along.x * along.x + along.y * along.y + 1e-9), 0, 1);
    return 0.5 + capsule->radius - vec_length(vec_moved(out, along, -share));
}

static Box box_holding(Box box, Vec point)
{
    return (Box){fmin(box.left, point.x), fmin(box.top, point.y), fmax(box.right, point.x),
                 fmax(box.bottom, point.y)};
}

void shape_capsule(Canvas *canvas, Vec from, Vec to, double radius, Colour colour, double opacity)
{
    const Capsule capsule = {
        .from = from, .along = {to.x - from.x, to.y - from.y}, .radius = radius};
    fill(canvas, box_grown(box_holding(box_around(from, 0, 0), to), radius + 0.5), capsule_coverage,
         &capsule, colour, opacity);
}

/* Each side's distance inwards from a point is normal . point + offset. */
typedef struct {
    Vec normals[3];
    double offsets[3];
} Triangle;

static double triangle_coverage(const void *shape, Vec at)
{
    const Triangle *const triangle = shape;
    double covered = 1;
    for (int i = 0; i < 3; i++)
        covered *= clamp(0.5 + triangle->normals[i].x * at.x + triangle->normals[i].y * at.y +
                             triangle->offsets[i],
                         0, 1);
    return covered;
}

void shape_triangle(Canvas *canvas, Vec a, Vec b, Vec c, Colour colour)
{
    const Vec corners[] = {a, b, c, a};
    const double turn = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (turn == 0)
        return;
    Triangle triangle;
    for (int i = 0; i < 3; i++) {
        const Vec across = {corners[i].y - corners[i + 1].y, corners[i + 1].x - corners[i].x};
        const Vec normal = triangle.normals[i] =
            vec_scaled(across, copysign(1 / vec_length(across), turn));
        triangle.offsets[i] = -normal.x * corners[i].x - normal.y * corners[i].y;
    }
    fill(canvas, box_holding(box_holding(box_around(a, 0, 0), b), c), triangle_coverage, &triangle,
         colour, 1);
}

void shape_glow(Canvas *canvas, Box box, Colour light, double strength)
{
    if (!canvas_is_smooth(canvas) || box.right <= box.left || box.bottom <= box.top)
        return;
    const Oval oval = oval_in(box);
    const Rect rect = pixels_touched(canvas, box);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const Vec out = in_radii(&oval, (Vec){x + 0.5, y + 0.5});
            const double left = clamp(1 - out.x * out.x - out.y * out.y, 0, 1);
            const double share = in_steps(strength * left * left, LIGHT_STEPS);
            if (share > 0)
                canvas_light(canvas, x, y, light, share);
        }
}

static Vec point_round(Vec centre, double radius, double turns)
{
    return (Vec){centre.x + radius * sin(2 * M_PI * turns),
                 centre.y - radius * cos(2 * M_PI * turns)};
}

void shape_star(Canvas *canvas, Vec centre, double inner, double outer, int count, Colour colour)
{
    for (int i = 0; i < count; i++)
        shape_triangle(canvas, point_round(centre, outer, (double)i / count),
                       point_round(centre, inner, (i + 0.5) / count),
                       point_round(centre, inner, (i - 0.5) / count), colour);
    shape_oval(canvas, box_around(centre, 2.2 * inner, 2.2 * inner), colour, 1);
}
