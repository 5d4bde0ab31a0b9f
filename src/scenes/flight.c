#include "scenes/flight.h"

#include "scenes/sprites.h"

enum { FINE_SCROLL_COLUMNS_MAX = 320, COARSE_STRIDE = 3 };

Viewport flight_fit(const void *state, const Canvas *canvas, Rect room)
{
    (void)state, (void)canvas;
    return viewport_fit_plain(SKY_WIDTH, SKY_HEIGHT, room);
}

/* In a huge window a pixel is tiny and every step is costly, so things move several at a time. */
static int stride_in(const Viewport *view)
{
    return view->area.width > FINE_SCROLL_COLUMNS_MAX ? COARSE_STRIDE : 1;
}

Flight flight_paint_backdrop(Canvas *canvas, const Viewport *view, Hour hour, double distance,
                             bool moving)
{
    Flight flight = {.view = *view};
    const int stride = stride_in(view);
    flight.scrolled = (int)(distance * view->scale_x / stride + 0.5) * stride;
    if (moving)
        landscape_paint_moving(canvas, view, hour, flight.scrolled);
    else
        landscape_paint_still(canvas, view, hour);
    return flight;
}

Rect flight_rect(const Flight *flight, Box box)
{
    return rect_moved(viewport_box(&flight->view, box), -flight->scrolled, 0);
}

/* One beat for each flap: down, level, up, and then a glide. */
static Wing wing_of(const Bird *bird)
{
    if (bird->flap > 0.88)
        return WING_DOWN;
    return bird->flap > 0.35 && bird->flap < 0.8 ? WING_UP : WING_LEVEL;
}

void flight_paint_bird(Canvas *canvas, const Viewport *view, const Bird *bird, bool with_effects,
                       Hue hue)
{
    const Rect rect = viewport_box(view, bird_box(bird));
    if (with_effects || hue != HUE_GREEN)
        sprites_bird(canvas, rect, wing_of(bird), hue);
    else
        sprites_flat_bird(canvas, rect);
}

void flight_paint_berry(Canvas *canvas, Rect rect, bool with_effects, bool golden)
{
    if (with_effects || golden)
        sprites_berry(canvas, rect, golden);
    else
        sprites_flat_berry(canvas, rect);
}
