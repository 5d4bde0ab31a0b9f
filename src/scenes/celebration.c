#include "scenes/celebration.h"

#include <stdio.h>

#include "base/memory.h"
#include "draw/font.h"
#include "draw/panel.h"
#include "draw/shapes.h"
#include "games/breakout/creatures.h"
#include "scenes/bird/sprites.h"

enum {
    BANNER_TICK = 30, /* the last brick has the picture to itself until then */
    FIRST_LINE_TICK = 60,
    TICKS_PER_LINE = 24,
    FLIGHT_TICKS = 200,
    LINE_BYTES = 64,
    ENDING_COLUMNS = 52,
};

/* It crosses the field in so many ticks from the left, about that far down it. */
static void paint_flight(Canvas *canvas, Rect field, double ticks, double down, double size,
                         Hue hue)
{
    const double height = fmax(round(size * field.height), 4);
    const double share = ticks / FLIGHT_TICKS;
    const Vec centre = {field.x - height + share * (field.width + 2 * height),
                        field.y + (down + 0.03 * sin(ticks / 12)) * field.height};
    const Vec whole = {round(centre.x), round(centre.y)};
    sprites_bird(canvas, box_at(whole.x, whole.y, round(1.3 * height), height), hue,
                 (Pose){.wing = round(sin(ticks / 3))});
}

static void write_lines(const Breakout *game, char lines[STARS_PER_LEVEL][LINE_BYTES])
{
    const Tally *const tally = &game->tally;
    const Bonuses bonuses = tally_bonuses(tally);
    const int points[] = {bonuses.combo, bonuses.no_miss, bonuses.time};
    char texts[STARS_PER_LEVEL][LINE_BYTES / 2];
    snprintf(texts[0], sizeof texts[0], game->setup.pure ? "Done" : "Best combo %d",
             tally->best_combo);
    snprintf(texts[1], sizeof texts[1], tally->lives_lost ? "Lives lost: %d" : "No life lost",
             tally->lives_lost);
    snprintf(texts[2], sizeof texts[2], "%d s, par %d", tally_seconds(tally), tally->par_seconds);
    for (int i = 0; i < STARS_PER_LEVEL; i++)
        snprintf(lines[i], LINE_BYTES, game->setup.pure ? "%s %-16s" : "%s %-16s%+6d",
                 tally_stars(tally) >> i & 1 ? "★" : "·", texts[i], points[i]);
}

void celebration_paint_tally(const Breakout *game, bool animated, Canvas *canvas,
                             const Viewport *view)
{
    const Rect field = view->area;
    const int ticks =
        animated && !game->setup.pure ? (int)(game->tick - game->stage_began) : TALLY_TICKS;
    const bool has_art = animated && canvas_is_rich(canvas) && field.height >= 40;
    const int first_row = (field.y + field.height * 5 / 8) / 2;
    if (animated && !game->setup.pure)
        paint_flight(canvas, field, ticks - BANNER_TICK, 0.04, 0.14, HUE_GREEN);
    const char *const headline = creatures_boss_hits(game) > 0 ? "BEATEN!" : "CLEAR!";
    if (ticks >= BANNER_TICK)
        font_banner(
            canvas,
            (Rect){field.x + 2, field.y + field.height / 6, field.width - 4, field.height / 5},
            headline, HUE_YELLOW);

    char lines[STARS_PER_LEVEL][LINE_BYTES];
    write_lines(game, lines);
    for (int i = 0; i < STARS_PER_LEVEL && ticks >= FIRST_LINE_TICK + i * TICKS_PER_LINE; i++) {
        const bool is_won = tally_stars(&game->tally) >> i & 1;
        /* A star lands large, and settles. */
        const int age = ticks - FIRST_LINE_TICK - i * TICKS_PER_LINE;
        const double radius = field.height * (0.1 + (is_won ? 0.005 * max_int(8 - age, 0) : 0));
        const Vec centre = {field.x + floor(field.width / 2.0) +
                                (i - 1) * round(0.26 * field.height) + 0.5,
                            field.y + 0.51 * field.height};
        if (has_art)
            shape_star(canvas, centre, 0.42 * radius, radius, 5,
                       is_won ? COLOUR_ACCENT : hue_shade(HUE_SLATE, SHADE_DEEP));
        panel_caption(canvas, field, first_row + i * (1 + field.height / 90) + has_art, lines[i],
                      is_won ? PEN_HEADING : PEN_FAINT);
    }
}

void celebration_paint_ending(const Breakout *game, bool animated, Canvas *canvas,
                              const Viewport *view)
{
    static const Hue YOUNG[] = {HUE_ORANGE, HUE_CYAN, HUE_YELLOW, HUE_RED, HUE_BLUE};
    enum { TICKS_APART = 26, LAP_TICKS = 380 };
    const Rect field = view->area;
    /* Half speed, and from in sight if it is not to move. */
    const double ticks =
        animated ? (game->tick - game->stage_began) / 2.0 : FLIGHT_TICKS - TICKS_APART;
    paint_flight(canvas, field, fmod(ticks, LAP_TICKS), 0.36, 0.18, HUE_GREEN);
    for (int i = 0; i < COUNT_OF(YOUNG); i++)
        paint_flight(canvas, field, fmod(ticks, LAP_TICKS) - (i + 1) * TICKS_APART,
                     i % 2 ? 0.32 : 0.44, 0.13, YOUNG[i]);

    font_banner(canvas, (Rect){field.x + 2, field.y + 3, field.width - 4, field.height / 5},
                "THE END", HUE_YELLOW);
    const char *const text = game->setup.pack->ending;
    const int columns = min_int(ENDING_COLUMNS, field.width - 4);
    Area area = {field.x + (field.width - columns) / 2, 0, columns, field.height / 2};
    area.rows = min_int(panel_paragraph(NULL, area, text, PEN_TEXT), field.height / 2 - 2);
    area.row = (field.y + field.height) / 2 - area.rows - 1 - field.height / 20;
    panel_frame(canvas, area, "");
    panel_paragraph(canvas, area, text, PEN_TEXT);
}
