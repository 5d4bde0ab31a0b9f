#include "play/rewind.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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
    *rewind = (Rewind){
        .seen = copy_of_state(match), .pending = copy_of_state(match), .pending_time = now};
}

void rewind_free(Rewind *rewind)
{
    free(rewind->seen);
    free(rewind->pending);
    *rewind = (Rewind){0};
}

void rewind_follow(Rewind *rewind, const Match *match, double now, double unseen_seconds)
{
    if (rewind->pending_time > now - unseen_seconds)
        return;
    void *const spare = rewind->seen;
    rewind->seen = rewind->pending;
    rewind->pending = memcpy(spare, match->state, state_size(match));
    rewind->pending_time = now;
}

void rewind_apply(const Rewind *rewind, Match *match)
{
    memcpy(match->state, rewind->seen, state_size(match));
    match->effects = (Effects){0};
}
