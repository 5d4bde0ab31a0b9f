#include "screens/map_art.h"

#include "base/text.h"
#include "core/game.h"
#include "draw/font.h"
#include "draw/shapes.h"
#include "scenes/bird/sprites.h"
#include "scenes/worlds.h"

/* From this radius on, numbers and stars are drawn in pixels and not as text. */
static const double LARGE_RADIUS = 6;
static const double BOSS_SCALE = 1.2;
enum { SCORE_COLUMNS = 9, COLOUR_UNEARNED = 0x5a5a78 | AS_BLUE };

static double bird_height(const MapPage *page)
{
    return fmax(round(1.35 * page->radius), 5);
}

static double pitch_of(const MapPage *page)
{
    return page->room.width / (page->count + 0.2);
}

static bool shows_scores(const MapPage *page)
{
    return pitch_of(page) >= SCORE_COLUMNS && page->room.height >= 24;
}

static double star_radius(const MapPage *page)
{
    return page->radius >= LARGE_RADIUS ? 0.44 * page->radius : 1;
}

MapPage map_art_fit(const Stop *stop, Rect room)
{
    /* From the top of the room to its bottom. Every other page has them upside down. */
    static const double DEPTHS[PAGE_STOPS_MAX] = {0.7, 0.1, 0.9, 0.35, 1, 0, 0.6};
    MapPage page = {.room = room, .first = stop->page_first, .count = stop->page_count};
    page.radius = floor(fmax(fmin(room.width / 24.0, room.height / 8.0), 2)) + 0.5;
    const double top = room.y + bird_height(&page) + page.radius;
    const double bottom =
        room.y + room.height - page.radius - 2 * star_radius(&page) - (shows_scores(&page) ? 4 : 1);
    const double swing = fmin(bottom - top, 2.5 * pitch_of(&page));
    for (int i = 0; i < page.count; i++) {
        const double depth = stop->page % 2 == 0 ? DEPTHS[i] : 1 - DEPTHS[i];
        const double y = (top + bottom) / 2 + swing * (depth - 0.5);
        /* In the middle of a cell, where a number goes. */
        page.centres[i] =
            (Vec){floor(room.x + pitch_of(&page) * (i + 0.6)) + 0.5, 2 * floor(y / 2) + 1};
    }
    return page;
}

int map_art_stop_at(const MapPage *page, int column, int row)
{
    for (int i = 0; i < page->count; i++)
        if (fabs(column + 0.5 - page->centres[i].x) <= page->radius + 0.5 &&
            fabs(2 * row + 1 - page->centres[i].y) <= page->radius + 3)
            return page->first + i;
    return -1;
}

/* Beyond the page's own stops, the path leads out of the window. */
static Vec centre_of(const MapPage *page, int index)
{
    if (index >= 0 && index < page->count)
        return page->centres[index];
    const Vec nearest = page->centres[clamp_int(index, 0, page->count - 1)];
    return (Vec){nearest.x + (index < 0 ? -1 : 1) * pitch_of(page), nearest.y};
}

static Vec point_on_path(const MapPage *page, double position)
{
    const double share = position - floor(position);
    const Vec from = centre_of(page, (int)floor(position) - page->first);
    const Vec to = centre_of(page, (int)floor(position) - page->first + 1);
    return (Vec){from.x + (to.x - from.x) * share,
                 from.y + (to.y - from.y) * (1 - cos(M_PI * share)) / 2};
}

/* From a stop to the next: a lit ribbon once it is cleared, and stepping stones until then. */
static void paint_path(Canvas *canvas, const MapPage *page, int from, bool is_lit, Colour light)
{
    const double width = fmax(page->radius / 8, 0.6);
    const Colour colour = is_lit ? light | AS_YELLOW | AS_INK : COLOUR_FAINT_TEXT;
    const int steps = (int)(16 * pitch_of(page));
    const double spacing = is_lit ? width : 4.5 * width;
    Vec last = point_on_path(page, from);
    for (int i = 1; i <= steps; i++) {
        const Vec point = point_on_path(page, from + (double)i / steps);
        if (hypot(point.x - last.x, point.y - last.y) < spacing)
            continue;
        if (!canvas->look.blocks)
            canvas_put(canvas, (int)point.x, (int)point.y / 2, is_lit ? L':' : L'.',
                       (Pen){colour, COLOUR_NIGHT});
        else if (is_lit)
            shape_capsule(canvas, last, point, width, colour, 1);
        else
            shape_oval(canvas, box_around(point, 2 * width, 2 * width), colour, 1);
        last = point;
    }
}

int map_art_star_marks(Canvas *canvas, int column, int row, unsigned stars)
{
    for (int i = 0; i < STARS_PER_LEVEL; i++) {
        const bool is_earned = stars & 1U << i;
        canvas_put(canvas, column++, row, is_earned ? L'★' : L'☆',
                   is_earned ? PEN_HEADING : PEN_FAINT);
    }
    return column;
}

/* The stars and the best score, from `top` down. */
static void paint_result(Canvas *canvas, const MapPage *page, double x, double top, Result best)
{
    const double radius = star_radius(page);
    int row = (int)ceil(top / 2 - 0.3);
    if (page->radius >= LARGE_RADIUS && canvas_is_rich(canvas)) {
        for (int i = 0; i < STARS_PER_LEVEL; i++)
            shape_star(canvas, (Vec){x + round(2.1 * radius) * (i - 1), top + radius + (i == 1)},
                       0.47 * radius, 1.1 * radius, 5,
                       best.stars & 1U << i ? COLOUR_ACCENT : COLOUR_UNEARNED);
        row = (int)ceil(top / 2 + radius + 0.5);
    } else {
        canvas_fill(canvas, rect_of_cells((int)x - 1, row, STARS_PER_LEVEL, 1),
                    canvas_is_smooth(canvas) ? COLOUR_GLASS : COLOUR_NIGHT);
        map_art_star_marks(canvas, (int)x - 1, row++, best.stars);
    }
    char score[TEXT_NUMBER_BYTES];
    if (best.stars && shows_scores(page))
        canvas_text_centred(canvas, (Rect){.x = (int)x - SCORE_COLUMNS / 2, .width = SCORE_COLUMNS},
                            row, text_of_number(best.score, score), PEN_TEXT);
}

static Hue hue_of(const Stop *stop)
{
    if (stop->has_boss)
        return HUE_RED;
    if (!stop->is_open)
        return HUE_SLATE;
    return stop->best.stars ? HUE_YELLOW : HUE_CYAN;
}

/* A rim that is lit from above, round a dark face. A boss's has spikes. */
static void paint_medal(Canvas *canvas, const Stop *stop, Vec centre, double radius)
{
    const Hue hue = hue_of(stop);
    const Colour rim = hue_shade(hue, stop->is_open ? SHADE_BASE : SHADE_DARK) | AS_INK;
    /* Without shading, a circle that just touches a row of pixels would have a lone one there. */
    const Box box =
        box_grown(box_around(centre, 2 * radius, 2 * radius), canvas_is_smooth(canvas) ? 0 : -0.05);
    const double thickness = fmax(radius / 6, canvas_is_smooth(canvas) ? 1 : 1.3);
    if (stop->has_boss)
        shape_star(canvas, centre, 0.85 * radius, 1.4 * radius, 7, rim);
    shape_oval(canvas, box, rim, 1);
    if (stop->is_open && radius >= LARGE_RADIUS)
        shape_oval(canvas,
                   box_around((Vec){centre.x, centre.y - thickness / 2}, 2 * radius - thickness,
                              2 * radius - thickness),
                   hue_shade(hue, SHADE_LIGHT) | AS_INK, 1);
    shape_oval(canvas, box_grown(box, -thickness),
               canvas_is_rich(canvas) ? colour_tinted(COLOUR_GLASS, rim, stop->is_open ? 0.22 : 0.1)
                                      : COLOUR_NIGHT,
               1);
}

static void paint_stop(Canvas *canvas, const MapPage *page, const Stop *stop, Vec centre)
{
    const double radius = page->radius * (stop->has_boss ? BOSS_SCALE : 1);
    char number[16];
    if (canvas->look.blocks) {
        paint_medal(canvas, stop, centre, radius);
        snprintf(number, sizeof number, "%d", stop->number);
    } else {
        snprintf(number, sizeof number,
                 stop->has_boss  ? ">%d<"
                 : stop->is_open ? "(%d)"
                                 : "-%d-",
                 stop->number);
    }
    const int half = (int)(0.65 * page->radius);
    const Rect face = {(int)centre.x - half, (int)centre.y - half, 2 * half + 2, 2 * half};
    if (page->radius >= LARGE_RADIUS && canvas_is_rich(canvas) && font_fits(canvas, face, number))
        font_banner(canvas, face, number, stop->is_open ? HUE_WHITE : HUE_SLATE);
    else
        canvas_text(canvas, (int)centre.x - text_width(number) / 2, (int)centre.y / 2, number,
                    stop->is_open ? PEN_TEXT : PEN_FAINT);
    if (stop->is_open)
        paint_result(canvas, page, centre.x, centre.y + (canvas->look.blocks ? radius : 1),
                     stop->best);
}

void map_art_paint(Canvas *canvas, const MapPage *page, const MapRoute *route, int chosen)
{
    const Colour light = worlds_style(route->stops[chosen].world).light;
    shape_glow(canvas,
               box_around(page->centres[chosen - page->first], 5 * page->radius, 5 * page->radius),
               light, 0.8);
    const int end = page->first + page->count;
    for (int i = max_int(page->first - 1, 0); i < min_int(end, route->count - 1); i++)
        paint_path(canvas, page, i, route->stops[i].best.stars != 0, light);
    for (int i = page->first; i < end; i++)
        paint_stop(canvas, page, &route->stops[i], page->centres[i - page->first]);
}

void map_art_paint_bird(Canvas *canvas, const MapPage *page, double position, bool is_flat)
{
    const double height = bird_height(page);
    const Vec point = point_on_path(page, position);
    const double hop = fabs(sin(M_PI * position));
    const Box box =
        box_at(shape_snap(canvas, point.x - 0.65 * height),
               shape_snap(canvas, floor(point.y - page->radius) - height * (1 + 0.3 * hop)),
               round(1.3 * height), height);
    if (is_flat)
        sprites_flat_bird(canvas, box);
    else
        sprites_bird(canvas, box, HUE_GREEN, (Pose){.wing = -sin(4 * M_PI * position)});
}
