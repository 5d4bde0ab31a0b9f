/* Maps world units to pixels.
 *
 * Rounding each brick's edges by itself would make bricks uneven, so the scale is chosen to give
 * the grid a pitch of whole pixels. That alone would leave up to a third of the window's height
 * unused. The open space above and below the bricks therefore gives or takes a little. */
#ifndef SCENES_VIEWPORT_H
#define SCENES_VIEWPORT_H

#include "draw/canvas.h"
#include "levels/grid.h"

enum { VIEWPORT_KNOTS = 4 };

typedef struct {
    Rect room;
    Rect area; /* of the field, within the room */
    double scale_x, scale_y;
    /* y is linear between these: the top, the grid's top and bottom, and the paddle. */
    struct {
        double world, pixel;
    } knots[VIEWPORT_KNOTS];

    Rect first_brick;
    double pitch_x, pitch_y; /* whole, unless the room is very small */
} Viewport;

/* With `whole_cells`, no brick lies partly in a cell that it could have had to itself. */
Viewport viewport_fit_grid(const Grid *grid, Rect room, bool whole_cells);

double viewport_x(const Viewport *view, double x);
double viewport_y(const Viewport *view, double y);
Vec viewport_point(const Viewport *view, Vec point);
/* For what must stay round, though the two scales differ. */
double viewport_length(const Viewport *view, double length);
double viewport_world_x(const Viewport *view, int column);
double viewport_world_y(const Viewport *view, int row);

Rect viewport_brick(const Viewport *view, int column, int row);
/* How many pixels a row has slid, and a brick that has slid with it. */
int viewport_shift(const Viewport *view, const Grid *grid, int row);
Rect viewport_place(const Viewport *view, const Grid *grid, int place);
/* Pixels of a given size, centred on a point. The size comes first and the place second, so that a
 * moving thing never changes size. */
Rect viewport_centred(const Viewport *view, Vec centre, int width, int height);
Rect viewport_box(const Viewport *view, Box box);
Rect viewport_paddle(const Viewport *view, Box box);

#endif
