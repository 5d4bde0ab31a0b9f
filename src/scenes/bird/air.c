#include "scenes/bird/air.h"

#include "core/rng.h"
#include "draw/shapes.h"

static const double HORIZON = 0.8; /* as a share of the room's height */
static const double STARS_PER_PIXEL_OF_SIDE = 0.7;
enum { COLOUR_STAR = 0xe4e4ff };

Colour air_shade(const Canvas *canvas, const Shading *shading, double share)
{
    return canvas_is_smooth(canvas)
               ? colour_tinted(shading->top, shading->bottom, clamp(share, 0, 1))
               : shading->plain;
}

/* Both pixels of a cell are alike: one colour takes half the bytes of two. */
static Colour air_at(const Canvas *canvas, Rect room, const Sky *sky, int y)
{
    const double horizon = room.height * HORIZON;
    const double down = fmin((y - y % 2) / horizon, 1);
    if (!canvas_is_smooth(canvas))
        return sky->bands[min_int((int)(down * SKY_STOPS), SKY_STOPS - 1)];
    const double stops = down * (SKY_STOPS - 1);
    const int stop = min_int((int)stops, SKY_STOPS - 2);
    return colour_mix(sky->air[stop], sky->air[stop + 1], stops - stop);
}

static void paint_stars(Canvas *canvas, Rect room, double starlight)
{
    Rng rng = {3};
    const int count = (int)(sqrt(room.width * room.height) * STARS_PER_PIXEL_OF_SIDE);
    for (int i = 0; i < count; i++) {
        const int x = room.x + (int)rng_between(&rng, 0, room.width);
        const double down = rng_between(&rng, 0, 1);
        const double brightness = rng_between(&rng, 0.4, 1);
        canvas_blend(canvas, x, room.y + (int)(down * room.height * HORIZON * starlight),
                     COLOUR_STAR, brightness * brightness * starlight * (1 - down));
    }
}

static void paint_orb(Canvas *canvas, Rect room, const Orb *orb)
{
    const Vec centre = {room.x + room.width * orb->centre.x, room.y + room.height * orb->centre.y};
    const double radius = orb->radius * min_int(room.width, room.height);
    shape_glow(canvas, box_around(centre, 9 * radius, 6 * radius), orb->halo, 0.3);
    shape_glow(canvas, box_around(centre, 4 * radius, 4 * radius), orb->halo, 0.4);

    const double edge = fmax(1, orb->softness * radius);
    for (int y = (int)(centre.y - radius - edge); y <= centre.y + radius + edge; y++)
        for (int x = (int)(centre.x - radius - edge); x <= centre.x + radius + edge; x++) {
            const Vec out = {x + 0.5 - centre.x, y + 0.5 - centre.y};
            double inside = radius - vec_length(out);
            if (orb->is_crescent)
                inside = fmin(inside,
                              vec_length(vec_moved(out, (Vec){0.5, 0.25}, radius)) - 0.9 * radius);
            canvas_blend(canvas, x, y, air_shade(canvas, &orb->disc, 0.5 + out.y / (2 * radius)),
                         clamp(0.5 + inside / edge, 0, 1));
        }
}

void air_paint(Canvas *canvas, Rect room, const Sky *sky)
{
    for (int y = 0; y < room.height; y++)
        canvas_fill(canvas, (Rect){room.x, room.y + y, room.width, 1},
                    air_at(canvas, room, sky, y));
    paint_stars(canvas, room, sky->starlight);
    if (sky->orb.radius > 0)
        paint_orb(canvas, room, &sky->orb);
}
