#include "scenes/hud.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "scenes/pickup_art.h"

static const Pen LABEL = {COLOUR_FAINT_TEXT, COLOUR_CLEAR};
static const Pen VALUE = {COLOUR_TEXT, COLOUR_CLEAR};
static const Pen BRIGHT = {COLOUR_ACCENT, COLOUR_CLEAR};
static const Pen RED = {COLOUR_WARNING, COLOUR_CLEAR};

/* A deep shade of the top of the backdrop. It is one colour, which takes the fewest bytes. */
static Colour ground(const Canvas *canvas)
{
    if (!canvas_is_smooth(canvas) || canvas->rows < 2)
        return COLOUR_PANEL;
    const Colour sky =
        canvas->backdrop[2 * canvas->columns + canvas->columns / 2] & COLOUR_RGB_BITS;
    const int brightness = colour_difference(sky, COLOUR_SHADOW);
    return colour_tinted(sky, COLOUR_SHADOW, fmax(0.45, 1 - 48.0 / (brightness + 1)));
}

/* Each of these returns the column where the next thing may go. */

static int paint_number(Canvas *canvas, int column, const char *label, int64_t number, Pen pen)
{
    char digits[TEXT_NUMBER_BYTES];
    char text[TEXT_NUMBER_BYTES + 1];
    snprintf(text, sizeof text, "%-4s ", text_of_number(number, digits));
    return canvas_text(canvas, canvas_text(canvas, column, 0, label, LABEL), 0, text, pen);
}

static int paint_leftwards(Canvas *canvas, int end, const char *text, Pen pen)
{
    const int column = end - text_width(text);
    canvas_text(canvas, column, 0, text, pen);
    return column - 1;
}

static int paint_lives(Canvas *canvas, int end, int lives)
{
    char text[24];
    if (lives > 5 || (lives >= 0 && !canvas->look.blocks)) {
        snprintf(text, sizeof text, canvas->look.blocks ? "♥×%d" : "LIVES %d", lives);
        return paint_leftwards(canvas, end, text, RED);
    }
    for (int i = 0; i < lives; i++)
        end = paint_leftwards(canvas, end, "♥", RED);
    return end;
}

static int paint_active_pickups(Canvas *canvas, int end, int room, const Hud *hud)
{
    int active = 0;
    for (int pickup = 0; pickup < PICKUP_COUNT; pickup++)
        active += hud->pickup_seconds[pickup] > 0;
    const bool named = active * 12 <= room;
    for (int pickup = PICKUP_COUNT - 1; pickup >= 0; pickup--) {
        const int seconds = hud->pickup_seconds[pickup];
        char text[24];
        if (seconds <= 0)
            continue;
        if (named)
            snprintf(text, sizeof text, " %s %2d ", PICKUPS[pickup].name, seconds);
        else
            snprintf(text, sizeof text, "%c%-2d", PICKUPS[pickup].letter, seconds);
        end = paint_leftwards(canvas, end, text, pickup_art_pen(canvas, (Pickup)pickup));
    }
    return end;
}

/* Who is playing, and whether against the best score or for nothing. */
static int paint_standing(Canvas *canvas, int column, const Hud *hud)
{
    const bool roomy = canvas->columns >= 72;
    if (hud->is_on_autopilot) {
        column =
            canvas_text(canvas, column, 0, canvas->columns < 48 ? "AUTO" : " AUTOPILOT ", BRIGHT) +
            1;
        return hud->unranked && roomy ? canvas_text(canvas, column, 0, "unranked  ", LABEL)
                                      : column;
    }
    if (hud->unranked) {
        column = canvas_text(canvas, column, 0, roomy ? "unranked: " : "unranked", LABEL);
        return canvas_text(canvas, column, 0, roomy ? hud->unranked : "", LABEL) + 1;
    }
    return hud->best > 0 && roomy ? paint_number(canvas, column, "BEST ", hud->best, LABEL)
                                  : column;
}

void hud_paint(Canvas *canvas, const Hud *hud)
{
    canvas_fill(canvas, rect_of_cells(0, 0, canvas->columns, 1), ground(canvas));
    const bool is_narrow = canvas->columns < 48;
    int left = paint_number(canvas, 1, is_narrow ? "" : "SCORE ", hud->score, VALUE);
    char multiplier[16] = "   ";
    if (hud->multiplier > 1)
        snprintf(multiplier, sizeof multiplier, "×%d ", hud->multiplier);
    left = canvas_text(canvas, left, 0, multiplier, RED);
    left = paint_standing(canvas, left, hud);

    const int readout_width = text_width(hud->readout);
    /* A click anywhere in this row pauses, which a touch screen has no key for. */
    int right =
        paint_lives(canvas, paint_leftwards(canvas, canvas->columns - 1, "≡", LABEL), hud->lives);
    right = paint_active_pickups(canvas, right, right - left - readout_width, hud);

    const int width = readout_width + (*hud->title ? 2 + text_width(hud->title) : 0);
    const int wanted = hud->readout_is_aside ? right : (canvas->columns - width) / 2;
    const int column = max_int(min_int(wanted, right - width), left);
    const int after = canvas_text_within(canvas, column, 0, right - column, hud->readout,
                                         hud->readout_is_aside ? LABEL : VALUE) +
                      2;
    if (right - after >= min_int(text_width(hud->title), 6))
        canvas_text_within(canvas, after, 0, right - after, hud->title, VALUE);
}

static void paint_seat(Canvas *canvas, Span span, const SeatHud *seat, bool has_readout)
{
    const Hud *const hud = &seat->hud;
    const int stars = seat->rounds_to_win > 1 ? seat->rounds_to_win : 0;
    const int width = span.end - span.first;
    const int readout_width = has_readout && width >= 30 ? text_width(hud->readout) + 1 : 0;
    const int name_width =
        width - 1 - readout_width - (stars > 0 ? stars + 1 : 0) - max_int(hud->lives, 0);
    char text[128];
    snprintf(text, sizeof text, text_width(seat->name) + 2 <= name_width ? " %s " : "%s",
             seat->name);
    int column = canvas_text_within(
        canvas, span.first, 0, max_int(name_width, 1), text,
        hud->lives == 0 ? LABEL : canvas_pen_on(canvas, hue_shade(seat->hue, SHADE_BASE)));
    for (int i = 0; i < hud->lives && column < span.end; i++)
        column = canvas_text(canvas, column, 0, "♥", RED);
    for (int i = 0; i < stars; i++)
        canvas_text(canvas, column + 1 + i, 0, i < seat->wins ? "★" : "☆",
                    i < seat->wins ? BRIGHT : LABEL);
    if (readout_width == 0)
        return;

    column = canvas_text(canvas, column + stars + 2, 0, hud->readout, VALUE) + 1;
    snprintf(text, sizeof text, "×%d", hud->multiplier);
    canvas_clip(canvas, rect_of_cells(column, 0, span.end - column, 1));
    column = canvas_text(canvas, column, 0, hud->multiplier > 1 ? text : "  ", RED);
    paint_active_pickups(canvas, span.end - 1, span.end - 1 - column, hud);
    canvas_clip(canvas, canvas_bounds(canvas));
}

void hud_paint_seats(Canvas *canvas, const SeatHud *seats, int count, const char *shared_readout)
{
    enum { SHARED_COLUMNS = 9, SEAT_COLUMNS_MAX = 19 };
    canvas_fill(canvas, rect_of_cells(0, 0, canvas->columns, 1), ground(canvas));
    const int menu = paint_leftwards(canvas, canvas->columns - 1, "≡", LABEL);
    int width = canvas->columns / count;
    if (shared_readout) {
        paint_leftwards(canvas, menu, shared_readout, VALUE);
        width = min_int((canvas->columns - SHARED_COLUMNS) / count, SEAT_COLUMNS_MAX);
    }
    for (int i = 0; i < count; i++)
        paint_seat(canvas, (Span){i * width, min_int((i + 1) * width, menu + 1)}, &seats[i],
                   !shared_readout);
}

void hud_paint_note(Canvas *canvas, const char *note, int watchers)
{
    char text[192];
    if (watchers > 0)
        snprintf(text, sizeof text, " %s%s%d watching ", note, *note ? " · " : "", watchers);
    else if (*note)
        snprintf(text, sizeof text, " %s ", note);
    else
        return;
    canvas_text(canvas, max_int(canvas->columns - text_width(text), 0), 1, text,
                (Pen){COLOUR_FAINT_TEXT, ground(canvas)});
}
