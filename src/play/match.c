#include "play/match.h"

#include <stdlib.h>

void match_resume(Match *match, const GameEntry *entry, void *state)
{
    free(match->state);
    *match =
        (Match){.entry = entry, .state = state, .view = match->view, .listener = match->listener};
}

void match_start(Match *match, const GameEntry *entry, const GameSetup *setup)
{
    match_resume(match, entry, game_start(entry->game, setup));
}

void match_free(Match *match)
{
    free(match->state);
    match->state = NULL;
}

GameStatus match_status(const Match *match)
{
    return match->entry->game->status(match->state);
}

Command match_autopilot(Match *match)
{
    return match->entry->game->autopilot(match->state, &match->pilot);
}

static void pass_on_event(void *context, const Event *event)
{
    const Match *const match = context;
    events_add(&match->listener, event->kind, event->where, event->detail);
}

static void show_event(void *context, const Event *event)
{
    Match *const match = context;
    pass_on_event(match, event);
    if (event->kind != EVENT_SCORED || event->detail > match->entry->scene->ordinary_points)
        effects_react(&match->effects, event);
}

void match_step(Match *match, const Command *command, bool with_effects)
{
    /* Sparks still die out while effects are off, so that none is left when they come back. */
    effects_step(&match->effects);
    const Events events = {.listen = with_effects ? show_event : pass_on_event, .context = match};
    match->entry->game->step(match->state, command, &events);
    if (with_effects && match->entry->scene->decorate)
        match->entry->scene->decorate(match->state, &match->effects);
}

void match_arrange(Match *match, const Canvas *canvas, Rect room)
{
    match->view = match->entry->scene->fit(match->state, canvas, room);
}

void match_arrange_below_hud(Match *match, const Canvas *canvas)
{
    match_arrange(match, canvas, rect_of_cells(0, 1, canvas->columns, canvas->rows - 1));
}

Hud match_hud(const Match *match)
{
    const GameStatus status = match_status(match);
    Hud hud = {.score = status.score,
               .lives = status.lives,
               .is_on_autopilot = status.plays_itself,
               .readout_is_aside = !match->entry->has_scores,
               .title = ""};
    match->entry->scene->describe(match->state, &hud);
    return hud;
}

void match_paint(const Match *match, Canvas *canvas, bool with_effects)
{
    match->entry->scene->paint(match->state, with_effects ? &match->effects : NULL, canvas,
                               &match->view);
    canvas_clip(canvas, canvas_bounds(canvas));
}
