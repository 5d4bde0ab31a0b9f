/* Points and boxes in world units. y grows downwards. */
#ifndef CORE_GEOMETRY_H
#define CORE_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#include "base/bounds.h"

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double left, top, right, bottom;
} Box;

static inline Vec vec_scaled(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

static inline Vec vec_moved(Vec from, Vec velocity, double seconds)
{
    return (Vec){from.x + velocity.x * seconds, from.y + velocity.y * seconds};
}

/* Not hypot(), whose last bit differs between C libraries. */
static inline double vec_length(Vec v)
{
    return sqrt(v.x * v.x + v.y * v.y);
}

static inline Box box_at(double left, double top, double width, double height)
{
    return (Box){left, top, left + width, top + height};
}

static inline Box box_around(Vec centre, double width, double height)
{
    return box_at(centre.x - width / 2, centre.y - height / 2, width, height);
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline Vec box_centre(Box box)
{
    return (Vec){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/* Boxes that only share an edge touch, but do not overlap. */
static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_touches(Box a, Box b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

#endif
