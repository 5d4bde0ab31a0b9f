#include "scenes/mover_art.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "core/rng.h"
#include "draw/shapes.h"
#include "scenes/brick_art.h"
#include "scenes/pickup_art.h"

static const double CRACKED_SHARE_MAX = 0.4; /* of its dots, just before it is beaten */
static const double ANGER_PER_BEHAVIOUR = 0.16;
enum { PORTAL_TICKS_PER_STEP = 6, PORTAL_STEPS = 12, HEALTH_COLUMNS_MAX = 40 };

/* Dots crack in a fixed order as it is hurt, and each new behaviour makes it redder. */
static Colour dot_colour(const Creature *creature, Bearing bearing, int column, int row)
{
    const char dot = creature->shape.dots[row][column];
    const char *const letter = strchr(BRICK_COLOUR_LETTERS, toupper(dot));
    const Hue hue = brick_art_hue((BrickColour)(letter - BRICK_COLOUR_LETTERS));
    if (bearing.flinches)
        return hue_shade(hue, SHADE_GLINT);
    const double hurt = 1 - (double)bearing.hits / creature->behaviours[0].hits;
    Rng order = {(uint64_t)(row * SHAPE_COLUMNS_MAX + column)};
    const bool is_cracked = rng_between(&order, 0, 1) < hurt * hurt * CRACKED_SHARE_MAX;
    const int shade = (islower(dot) ? SHADE_DARK : SHADE_BASE) + bearing.is_about_to_attack;
    return colour_tinted(hue_shade(hue, is_cracked ? SHADE_DEEP : (Shade)shade),
                         hue_shade(HUE_RED, SHADE_BASE),
                         ANGER_PER_BEHAVIOUR * creature_behaviour(creature, bearing.hits));
}

void mover_art_creature(Canvas *canvas, const Viewport *view, const Creature *creature,
                        Bearing bearing)
{
    const Shape *const shape = &creature->shape;
    const Rect rect = viewport_box(view, creature_box(creature, bearing.centre));
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            const int row = (2 * y + 1) * shape->rows / (2 * rect.height);
            const int column = (2 * x + 1) * shape->columns / (2 * rect.width);
            const char dot = shape->dots[row][column];
            /* Without colour, its eyes show only as holes. */
            const bool is_hole = toupper(dot) == 'K' && !canvas_is_rich(canvas);
            if (isalpha(dot) && !is_hole)
                canvas_dot(canvas, rect.x + x, rect.y + y,
                           dot_colour(creature, bearing, column, row));
        }
}

void mover_art_bolt(Canvas *canvas, const Viewport *view, const Ball *bolt)
{
    const Colour colour = pickup_art_colour(PICKUP_NARROW);
    const Vec at = viewport_point(view, bolt->centre);
    const double size = viewport_length(view, 1.6 * bolt->radius);
    /* It must not pass for a ball, so it is a dart, or a sign where a dart would be a dot. */
    if (size >= 2 && canvas_is_rich(canvas))
        shape_triangle(canvas, (Vec){at.x - size, at.y - size}, (Vec){at.x + size, at.y - size},
                       (Vec){at.x, at.y + size}, colour);
    else
        canvas_text(canvas, (int)lround(at.x) - 1, (int)at.y / 2,
                    canvas->look.blocks ? "▜▛" : "\\/", (Pen){colour, COLOUR_CLEAR});
}

/* A ring, with a bright arc that runs round it. */
static void paint_portal(Canvas *canvas, const Viewport *view, Box box, Hue hue, int step)
{
    const Vec centre = viewport_point(view, box_centre(box));
    const double radius = fmax(viewport_length(view, 0.7 * PORTAL_SIDE), 2);
    shape_glow(canvas, box_around(centre, 3.4 * radius, 3.4 * radius), hue_shade(hue, SHADE_BASE),
               0.4);
    for (int i = 0; i < PORTAL_STEPS; i++) {
        Vec ends[2];
        for (int end = 0; end < 2; end++) {
            const double angle = 2 * M_PI * (i + end) / PORTAL_STEPS;
            ends[end] = vec_moved(centre, (Vec){cos(angle), sin(angle)}, radius);
        }
        const bool is_bright = (i + step) % (PORTAL_STEPS / 2) < 2;
        shape_capsule(canvas, ends[0], ends[1], fmax(radius / 6, 0.55),
                      hue_shade(hue, is_bright ? SHADE_GLINT : SHADE_BASE), 1);
    }
}

void mover_art_portals(Canvas *canvas, const Viewport *view, const Movers *movers, int ticks)
{
    static const Hue HUES[PORTALS_MAX] = {HUE_CYAN, HUE_ORANGE, HUE_MAGENTA, HUE_GREEN};
    for (int i = 0; i < 2 * movers->portal_count; i++) {
        const Box box = portal_box(&movers->portals[i / 2], i % 2);
        paint_portal(canvas, view, box, HUES[i / 2], ticks / PORTAL_TICKS_PER_STEP);
        /* The letter pairs the ends for those who see no colour. */
        const Vec centre = viewport_point(view, box_centre(box));
        if (movers->portal_count > 1)
            canvas_put(canvas, (int)centre.x, (int)centre.y / 2, L'a' + i / 2,
                       (Pen){hue_shade(HUES[i / 2], SHADE_LIGHT), COLOUR_CLEAR});
    }
}

void mover_art_health(Canvas *canvas, const Viewport *view, const char *name, int hits_left,
                      int hits)
{
    const Rect field = view->area;
    const int name_width = min_int(text_width(name), field.width / 3);
    const int width = min_int(field.width / 2, HEALTH_COLUMNS_MAX);
    const int full = (width * hits_left + hits - 1) / hits;
    const int row = field.y / 2;
    const int left =
        canvas_text_within(canvas, field.x + (field.width - width - name_width - 1) / 2, row,
                           name_width, name, (Pen){COLOUR_TEXT, COLOUR_CLEAR}) +
        1;
    for (int x = 0; x < width; x++)
        canvas_put(canvas, left + x, row,
                   x >= full             ? L'·'
                   : canvas->look.blocks ? L'▬'
                                         : L'#',
                   (Pen){x < full ? COLOUR_WARNING : COLOUR_FAINT_TEXT, COLOUR_CLEAR});
}
