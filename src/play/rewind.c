#include "play/rewind.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* In seconds. A state is large, and copying it at every step would cost more than the step. */
static const double COPY_INTERVAL = 0.25;

static size_t state_size(const Match *match)
{
    return match->entry->game->state_size;
}

static void *copy_of_state(const Match *match)
{
    return memcpy(memory_zeroed(1, state_size(match)), match->state, state_size(match));
}

void rewind_start(Rewind *rewind, const Match *match, double now)
{
    rewind_free(rewind);
    *rewind = (Rewind){.seen = copy_of_state(match),
                       .pending = copy_of_state(match),
                       .copy_time = now,
                       .copy_status = match_status(match)};
}

void rewind_free(Rewind *rewind)
{
    free(rewind->seen);
    free(rewind->pending);
    *rewind = (Rewind){0};
}

void rewind_follow(Rewind *rewind, const Match *match, double now, double unseen_seconds)
{
    if (rewind->is_pending && rewind->copy_time <= now - unseen_seconds) {
        void *const spare = rewind->seen;
        rewind->seen = rewind->pending;
        rewind->pending = spare;
        rewind->is_pending = false;
    }
    const GameStatus status = match_status(match);
    const bool has_turned =
        status.lives != rewind->copy_status.lives || status.phase != rewind->copy_status.phase;
    if (rewind->is_pending || (!has_turned && now < rewind->copy_time + COPY_INTERVAL))
        return;
    memcpy(rewind->pending, match->state, state_size(match));
    rewind->is_pending = true;
    rewind->copy_time = now;
    rewind->copy_status = status;
}

void rewind_apply(const Rewind *rewind, Match *match)
{
    memcpy(match->state, rewind->seen, state_size(match));
    match->effects = (Effects){0};
}
