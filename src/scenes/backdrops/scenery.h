/* What the backdrops are painted with, from the farthest thing to the nearest.
 *
 * Places are in units of about the field's height, so a backdrop fits any size. A "level" is a
 * share of the way down the field. Scenery goes on beyond the field, to the edges of the canvas.
 *
 * In 256 colours scenery turns grey, but for what is tagged AS_RED, AS_BLUE or AS_MAGENTA. */
#ifndef SCENES_BACKDROPS_SCENERY_H
#define SCENES_BACKDROPS_SCENERY_H

#include "draw/canvas.h"

typedef struct {
    Canvas *canvas; /* smooth, whatever the terminal */
    Rect field;
    double unit; /* in pixels */
} Scenery;

/* The pixel that lies those shares of the way across and down the field. */
Vec scenery_place(const Scenery *scenery, double across, double level);
/* The pixel that lies so many units from another. */
Vec scenery_offset(const Scenery *scenery, Vec from, double x, double y);

/* 0 at `from` and 1 at `to`, with no corner at either. */
static inline double scenery_fade(double value, double from, double to)
{
    const double share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* How much of a pixel is covered if its centre is so many units inside an edge. */
static inline double scenery_coverage(const Scenery *scenery, double inside)
{
    return clamp(0.5 + inside * scenery->unit, 0, 1);
}

/* The colour that share of the way along evenly spaced stops. */
Colour scenery_ramp(const Colour *stops, int count, double share);
/* Covers the canvas with a ramp that runs from the field's top to a level. */
void scenery_sky(const Scenery *scenery, const Colour *stops, int count, double level);

/* Gives a pixel its new colour. `at` is in units from the origin. */
typedef Colour Shader(const Scenery *scenery, Vec at, Colour under);
enum { SCENERY_ENDLESS = 1000 };
#define SCENERY_EVERYWHERE box_grown((Box){0}, SCENERY_ENDLESS)
/* `reach` is in units from the origin too. */
void scenery_shade(const Scenery *scenery, Vec origin, Box reach, Shader *shader);

/* Sizes are in units. */
void scenery_glow(const Scenery *scenery, Vec centre, double width, double height, Colour light);
/* They thin out down to a level. */
void scenery_stars(const Scenery *scenery, double level);

#endif
