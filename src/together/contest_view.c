#include "together/contest_view.h"

#include <stdio.h>

#include "play/captions.h"
#include "play/controls.h"
#include "ui/keys.h"

static const Hue SEAT_HUES[SEATS_MAX] = {HUE_YELLOW, HUE_MAGENTA, HUE_GREEN, HUE_RED,
                                         HUE_CYAN,   HUE_ORANGE,  HUE_BLUE,  HUE_TAN};

enum { AWAY_TICKS = TICKS_PER_SECOND, TEXT_BYTES = 320 };

/* A player's own game is on the left. It also gives the pane of a seat. */
static int seat_in_pane(const Contest *contest, int pane)
{
    return contest->own == 1 ? 1 - pane : pane;
}

void contest_view_arrange(Contest *contest, Panes *panes, const Canvas *canvas)
{
    if (contest_is_side_by_side(contest))
        panes_fit(panes, canvas);
    for (int i = 0; i < contest->lineup.seat_count; i++) {
        /* The column of each pane that is next to the other is kept for a wall. */
        const int pane = seat_in_pane(contest, i);
        Match *const match = &contest->seats[i].match;
        if (contest_is_side_by_side(contest))
            match_arrange(
                match, canvas,
                rect_of_cells(pane, 1, panes->canvases[pane].columns - 1, canvas->rows - 1));
        else
            match_arrange_below_hud(match, canvas);
    }
}

Viewport contest_view_of(const Contest *contest, const Panes *panes, int seat)
{
    Viewport view = contest->seats[seat].match.view;
    if (contest_is_side_by_side(contest))
        view.area.x += panes_first_column(panes, seat_in_pane(contest, seat));
    return view;
}

static void paint_together(const Contest *contest, Canvas *canvas)
{
    Contender contenders[SEATS_MAX];
    int count = 0;
    for (int i = 0; i < contest->lineup.seat_count; i++) {
        const int seat = (contest->followed + i) % contest->lineup.seat_count;
        if (i == 0 || !contest->cards[seat].has_left)
            contenders[count++] = (Contender){.state = contest->seats[seat].match.state,
                                              .name = contest->seats[seat].name,
                                              .hue = SEAT_HUES[seat]};
    }
    const Match *const match = &contest->seats[contest->followed].match;
    contest->entry->scene->paint_together(contenders, count,
                                          app_shows_effects(contest->app) ? &match->effects : NULL,
                                          canvas, &match->view);
    canvas_clip(canvas, canvas_bounds(canvas));
}

static void paint_top_row(const Contest *contest, const char *note, Canvas *canvas)
{
    SeatHud huds[SEATS_MAX];
    int watchers = 0;
    for (int i = 0; i < contest->lineup.seat_count; i++) {
        const int index = contest_is_side_by_side(contest) ? seat_in_pane(contest, i) : i;
        const Seat *const seat = &contest->seats[index];
        huds[i] = (SeatHud){.hud = match_hud(&seat->match),
                            .name = seat->name,
                            .hue = SEAT_HUES[index],
                            .wins = contest->verdict.wins[index],
                            .rounds_to_win = contest->entry->rivalry.rounds_to_win};
        if (contest->cards[index].has_left)
            huds[i].hud.lives = 0;

        watchers = max_int(watchers, seat->broadcast.watchers);
    }
    hud_paint_seats(canvas, huds, contest->lineup.seat_count,
                    contest_is_side_by_side(contest) ? NULL : huds[contest->followed].hud.readout);
    hud_paint_note(canvas, note, watchers);
}

void contest_view_paint(const Contest *contest, Panes *panes, const char *note, Canvas *canvas)
{
    if (contest_is_side_by_side(contest)) {
        for (int pane = 0; pane < PANE_COUNT; pane++)
            match_paint(&contest->seats[seat_in_pane(contest, pane)].match, &panes->canvases[pane],
                        app_shows_effects(contest->app));
        panes_show(panes, canvas);
    } else {
        paint_together(contest, canvas);
    }
    paint_top_row(contest, note, canvas);
}

void contest_view_write_result(const Contest *contest, char *text, size_t size)
{
    const Verdict *const verdict = &contest->verdict;
    const int winner = verdict->winner;
    if (winner == NOBODY)
        snprintf(text, size, verdict->kind == VERDICT_VOID ? "It was called off" : "It is a draw");
    else if (verdict->kind == VERDICT_FORFEITED)
        snprintf(text, size, "%s wins by forfeit", contest->seats[winner].name);
    else if (contest->entry->rivalry.rounds_to_win > 1)
        snprintf(text, size, "%s wins %d-%d", contest->seats[winner].name, verdict->wins[winner],
                 verdict->wins[1 - winner]);
    else
        snprintf(text, size, "%s wins", contest->seats[winner].name);
}

static Pen pen_of(int seat)
{
    return seat == NOBODY ? PEN_HEADING
                          : (Pen){hue_shade(SEAT_HUES[seat], SHADE_LIGHT), COLOUR_CLEAR};
}

static void paint_result(const Contest *contest, const Panes *panes, Canvas *canvas, int row)
{
    const Verdict *const verdict = &contest->verdict;
    const int winner = verdict->kind == VERDICT_OPEN ? verdict->round_winner : verdict->winner;
    char text[TEXT_BYTES];
    if (verdict->kind != VERDICT_OPEN)
        contest_view_write_result(contest, text, sizeof text);
    else if (winner == NOBODY)
        snprintf(text, sizeof text, "Round %d is a draw", verdict->rounds_decided);
    else
        snprintf(text, sizeof text, "%s takes round %d", contest->seats[winner].name,
                 verdict->rounds_decided);
    const Rect field =
        winner == NOBODY ? canvas_bounds(canvas) : contest_view_of(contest, panes, winner).area;
    captions_paint_banner(contest->app, canvas, field, row, winner == NOBODY ? "DRAW" : "WIN!",
                          winner == NOBODY ? HUE_CYAN : SEAT_HUES[winner]);
    panel_caption(canvas, field, row, text, pen_of(winner));
}

static void write_shared_controls(const Contest *contest, int seat, char text[TEXT_BYTES])
{
    const wchar_t *const keys = contest->app->settings.keys;
    const char *const verb = controls_mode_for(contest->app) == STEERING_TAP ? "Tap" : "Press";
    char names[2][KEY_NAME_BYTES];
    if (!contest->entry->mouse)
        snprintf(text, TEXT_BYTES, seat == 0 ? "Letters: %s or Space" : "Arrows: ↑ or a click",
                 keys_name(keys[CONTROL_UP], names[0]));
    else if (seat == 0)
        snprintf(text, TEXT_BYTES, "%s %s %s", verb, keys_name(keys[CONTROL_LEFT], names[0]),
                 keys_name(keys[CONTROL_RIGHT], names[1]));
    else
        snprintf(text, TEXT_BYTES, "%s ← →, or mouse", verb);
}

static void paint_controls(const Contest *contest, const Panes *panes, int seat, Canvas *canvas,
                           int row)
{
    const Rect field = contest_view_of(contest, panes, seat).area;
    const bool is_shared =
        contest->seats[0].driver == DRIVER_PERSON && contest->seats[1].driver == DRIVER_PERSON;
    char text[TEXT_BYTES];
    if (is_shared)
        write_shared_controls(contest, seat, text);
    else
        captions_write_controls(contest->app, contest->entry, field.width, false, text,
                                sizeof text);
    panel_caption(canvas, field, is_shared && !contest_is_side_by_side(contest) ? row + seat : row,
                  text, pen_of(seat));
}

static void paint_countdown(const Contest *contest, const Panes *panes, Canvas *canvas, int row)
{
    const Card *const card = &contest->cards[contest->followed];
    const int seconds = seconds_left(READY_TICKS - card->rounds[card->round].ticks);
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "%d", seconds);
    captions_paint_banner(contest->app, canvas, canvas_bounds(canvas), row, text, HUE_YELLOW);
    if (card->round > 0)
        snprintf(text, sizeof text, "Round %d in %d", card->round + 1, seconds);
    else if (contest->lineup.seat_count > 2)
        snprintf(text, sizeof text, "%d birds: off in %d", contest->lineup.seat_count, seconds);
    else if (contest_is_timed(contest) && contest->own != NOBODY)
        snprintf(text, sizeof text, "%s is here! Off in %d", contest->seats[1 - contest->own].name,
                 seconds);
    else
        snprintf(text, sizeof text, "%s against %s in %d", contest->seats[0].name,
                 contest->seats[1].name, seconds);
    panel_caption(canvas, canvas_bounds(canvas), row, text, PEN_HEADING);
    for (int i = 0; i < contest->lineup.seat_count; i++)
        if (contest->seats[i].driver == DRIVER_PERSON)
            paint_controls(contest, panes, i, canvas, row + 1);
}

static void paint_absence(const Contest *contest, const Panes *panes, int seat, Canvas *canvas,
                          int row)
{
    const int behind = contest->clock - contest->cards[seat].ticks;
    if (!contest_is_timed(contest) || !contest_is_in_round(contest, seat) || behind < AWAY_TICKS)
        return;
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "%s is away: %d", contest->seats[seat].name,
             max_int(1 + (GONE_TICKS - behind) / TICKS_PER_SECOND, 1));
    panel_caption(canvas, contest_view_of(contest, panes, seat).area, row, text, PEN_WARNING);
}

void contest_view_paint_captions(const Contest *contest, const Panes *panes, Canvas *canvas)
{
    const Card *const card = &contest->cards[contest->followed];
    const int row = captions_controls_row(contest->seats[contest->followed].match.view.area) - 1;
    if (contest->verdict.rounds_decided > card->round || contest->verdict.kind != VERDICT_OPEN) {
        paint_result(contest, panes, canvas, row);
        return;
    }
    if (card->rounds[card->round].ticks < READY_TICKS)
        paint_countdown(contest, panes, canvas, row);
    for (int i = 0; i < contest->lineup.seat_count; i++)
        paint_absence(contest, panes, i, canvas,
                      2 + (contest_is_side_by_side(contest) ? row / 2 : i));
}
