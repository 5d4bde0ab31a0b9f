#include "support/wire.h"

#include <math.h>

#include "core/command.h"

enum { SSH_BYTES = 37, QUERY_BYTES = 4 };

static const double WHOLE_FRAME_BYTES[PICTURE_LEVEL_COUNT] = {3000, 5000, 30000};

Wire wire_new(Network network, Scenery scenery, uint64_t seed)
{
    return (Wire){.network = network,
                  .scenery = scenery,
                  .richest = PICTURE_FULL,
                  .link = link_new(true),
                  .rng = {seed},
                  .now = 100,
                  .next_tick = 100};
}

static double reply_time(Wire *wire)
{
    const Network *const network = &wire->network;
    const double step = rng_between(&wire->rng, -1, 1) * network->jitter;
    wire->lateness =
        fmin(fabs(network->wanders ? wire->lateness + step / 10 : step), network->jitter);
    const double time = wire->busy_until + network->round_trip + wire->lateness;
    const double interval = network->merge_interval;
    return interval > 0 ? ceil(time / interval) * interval : time;
}

/* Returns how long the bytes wait behind others. */
static double transmit(Wire *wire, double bytes, QueryKind query)
{
    const double backlog = fmax(wire->busy_until - wire->now, 0);
    bytes += SSH_BYTES + (query == QUERY_NONE ? 0 : QUERY_BYTES);
    wire->busy_until =
        fmax(wire->now + backlog, wire->blocked_until) + bytes / wire->network.bytes_per_second;
    if (query == QUERY_NONE)
        return backlog;
    if (wire->replies_to_lose > 0) {
        wire->replies_to_lose--;
    } else if (wire->replies_to_lose == 0) {
        const int slot = wire->sent++ % WIRE_REPLIES_MAX;
        wire->replies[slot].time = reply_time(wire);
        wire->replies[slot].kind = query;
    }
    return backlog;
}

static PictureLevel level_of(const Wire *wire)
{
    return wire->link.budget.level < wire->richest ? wire->link.budget.level : wire->richest;
}

/* Most frames are near the mean, and a few are several times that. */
static double draw(Wire *wire)
{
    const PictureLevel level = level_of(wire);
    const bool whole = !wire->has_drawn || level != wire->drawn;
    wire->drawn = level;
    wire->has_drawn = true;
    if (whole)
        return WHOLE_FRAME_BYTES[level];
    const double share = rng_chance(&wire->rng, 0.05) ? 3 : rng_between(&wire->rng, 0.3, 1.5);
    return floor(share * wire->scenery.frame_bytes[level]);
}

static void send_frame(Wire *wire, Traffic *traffic)
{
    const bool merges = wire->merges_first_query && !wire->has_drawn;
    const double bytes = draw(wire);
    const PictureUse use = {.drawn = wire->drawn, .richest = wire->richest};
    const QueryKind query = link_send_frame(&wire->link, (size_t)bytes, use, wire->now);
    const double backlog = transmit(wire, bytes, query);
    if (merges)
        wire->replies[0].time = wire->replies[wire->sent - 1].time;
    wire->wants_frame = false;
    traffic->frames++;
    traffic->queries += query != QUERY_NONE;
    traffic->mean_backlog += (backlog - traffic->mean_backlog) / traffic->frames;
    traffic->worst_backlog = fmax(traffic->worst_backlog, backlog);
}

static double next_reply(const Wire *wire)
{
    return wire->heard < wire->sent ? wire->replies[wire->heard % WIRE_REPLIES_MAX].time : HUGE_VAL;
}

/* One turn of the event loop. Returns when it would wake again. */
static double turn(Wire *wire, Traffic *traffic)
{
    Link *const link = &wire->link;
    while (next_reply(wire) <= wire->now)
        link_replied(link, wire->replies[wire->heard++ % WIRE_REPLIES_MAX].kind, wire->now);
    const LoneQuery query = link_tend(link, wire->now);
    if (query.kind != QUERY_NONE) {
        transmit(wire, (double)query.padding, query.kind);
        traffic->queries++;
    }
    for (; wire->next_tick <= wire->now; wire->next_tick += TICK_SECONDS)
        wire->wants_frame |= !wire->is_resting;
    if (wire->wants_frame && link_ready_at(link, wire->now) <= wire->now)
        send_frame(wire, traffic);
    const double frame = wire->wants_frame ? link_ready_at(link, wire->now) : wire->next_tick;
    return fmin(fmin(next_reply(wire), link_next_tending(link)),
                wire->is_resting && !wire->wants_frame ? HUGE_VAL : frame);
}

Traffic wire_play(Wire *wire, double seconds)
{
    Traffic traffic = {0};
    for (const double end = wire->now + seconds; wire->now < end;) {
        const PictureLevel level = level_of(wire);
        const bool was_stalled = link_is_stalled(&wire->link);
        const double next = fmin(fmax(turn(wire, &traffic), wire->now), end);
        traffic.wake_ups += next < end;
        traffic.level_changes += level_of(wire) != level;
        if (link_is_stalled(&wire->link)) {
            traffic.stalls += !was_stalled;
            traffic.stalled_seconds += next - wire->now;
        }
        wire->now = next;
    }
    return traffic;
}
