#include "play/match.h"

#include <stdlib.h>

#include "base/memory.h"

void match_start(Match *match, const GameEntry *entry, const GameSetup *setup)
{
    free(match->state);
    *match = (Match){
        .entry = entry, .state = memory_zeroed(1, entry->game->state_size), .view = match->view};
    entry->game->start(match->state, setup);
}

void match_free(Match *match)
{
    free(match->state);
}

GameStatus match_status(const Match *match)
{
    return match->entry->game->status(match->state);
}

Command match_autopilot(Match *match)
{
    return match->entry->game->autopilot(match->state, &match->pilot);
}

void match_step(Match *match, const Command *command, bool with_effects)
{
    Events events;
    events.count = 0;
    match->entry->game->step(match->state, command, &events);
    /* Sparks still die out while effects are off, so that none is left when they come back. */
    if (!with_effects)
        events.count = 0;
    effects_step(&match->effects, &events);
    if (with_effects && match->entry->scene->decorate)
        match->entry->scene->decorate(match->state, &match->effects);
}

void match_paint(Match *match, Canvas *canvas, Rect room, bool with_effects)
{
    const Effects *const effects = with_effects ? &match->effects : NULL;
    match->view = match->entry->scene->paint(match->state, effects, canvas, room);
    canvas_clip(canvas, canvas_bounds(canvas));
}
