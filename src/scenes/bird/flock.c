#include "scenes/bird/flock.h"

#include "games/rush/rush.h"

enum { NAME_COLUMNS_MAX = 8 };
/* A rival's moves arrive a tick or two late. Only one that is further back is shown so. */
static const double UNNOTICED_DISTANCE = 12;

static bool is_named_at(const Canvas *canvas, int column, int row)
{
    return rect_holds(canvas->clip, column, 2 * row) &&
           canvas->marks[row * canvas->columns + column].glyph != MARK_NONE;
}

/* Birds at one height have their names one after another. */
static void paint_name(Canvas *canvas, Vec at, const Contender *rival)
{
    const int row = (int)at.y / 2;
    int column = (int)at.x;
    while (is_named_at(canvas, column, row))
        column++;
    canvas_text_within(canvas, column, row, NAME_COLUMNS_MAX, rival->name,
                       canvas_pen_on(canvas, hue_shade(rival->hue, SHADE_BASE)));
}

void flock_paint(Flight *flight, const Contender *contenders, int count)
{
    const Rush *const own = contenders[0].state;
    for (int i = 1; i < count; i++) {
        const Rush *const rival = contenders[i].state;
        const double behind = fmax(own->distance - rival->distance - UNNOTICED_DISTANCE, 0);
        if (rival->phase == PHASE_LOST || behind > SKY_WIDTH)
            continue;
        const Hue hue = rival->safe_ticks > 0 ? HUE_SLATE : contenders[i].hue;
        Vec beak = flight_paint_rival(flight, &rival->bird, behind, hue);
        /* The player's own bird would hide the name. */
        if (flight->with_effects && fabs(rival->bird.y - own->bird.y) < BIRD_SIZE && behind == 0)
            beak.x = viewport_x(flight->view, BIRD_X + BIRD_SIZE) + 1;
        paint_name(&flight->canvas, beak, &contenders[i]);
    }
}
