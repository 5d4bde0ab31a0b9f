#include "term/link.h"

#include <math.h>
#include <string.h>

#include "core/command.h"

enum {
    PACKET_BYTES = 37, /* what SSH adds to each write */
    QUERY_BYTES = 4,
    SETTLING_REPLIES = 3, /* the first two may have queued behind the first frame */
    MISSES_MAX = 2,
    SLOWEST_BYTES_PER_SECOND = 900,
    NEAR_QUERY_BYTES = 2048,
};

/* In seconds. */
static const double JITTER = 0.004;
static const double OVERDUE = 0.06;
static const double PROD_WAIT = 0.3;
static const double NEAR_ROUND_TRIP = 0.01;
static const double NEAR_QUERY_INTERVAL = 0.25;
static const double CALIBRATION_INTERVAL = 6;
static const double BLIND_CAUTION = 4;
static const double DRAIN_PATIENCE = 5;
static const double STRAINED_FRAME = 0.025;
static const double EASY_FRAME = 0.014;

static const double FADE = 1.0 / 12;

Link link_new(bool remote, double now)
{
    return (Link){.remote = remote, .opened = now, .typical_frame = 120, .patience = 1.5};
}

/* Otherwise the terminal is silent, and the game plays on regardless. */
static bool is_answering(const Link *link)
{
    return link->replies > 0 && link->misses < MISSES_MAX;
}

static double seconds_per_byte(const Link *link)
{
    return link->carried_bytes > 0 ? link->busy_seconds / link->carried_bytes : 0;
}

static double unanswered_bytes(const Link *link)
{
    double bytes = 0;
    for (int i = 0; i < link->count; i++)
        bytes += link->queries[i].bytes;
    return bytes;
}

/* How long the unanswered queries would take on the slowest link that is worth playing on. */
static double slowest_passage(const Link *link)
{
    return unanswered_bytes(link) / SLOWEST_BYTES_PER_SECOND;
}

static double longest_wait(const Link *link)
{
    return (link->replies > 0 ? 0.2 + 2 * link->round_trip : 2) + slowest_passage(link);
}

static double seconds_overdue(const Link *link, double now)
{
    const Query *const oldest = &link->queries[0];
    return now - fmax(oldest->sent + link->round_trip, link->last_reply) -
           oldest->bytes * seconds_per_byte(link);
}

static double give_up_time(const Link *link)
{
    return fmax(link->queries[0].sent, link->last_reply) + longest_wait(link);
}

/* When the last byte written will have left the link's narrowest point. */
static double free_time(const Link *link)
{
    double free = link->last_reply - link->round_trip;
    for (int i = 0; i < link->count; i++)
        free = fmax(free, link->queries[i].sent) + link->queries[i].bytes * seconds_per_byte(link);
    return free;
}

/* The least round trip seen can only fall. If frames are being held back, the reason may be that
 * it has really risen, and only an empty link can tell. */
static bool needs_calibration(const Link *link, double now)
{
    return link->held_back && now - link->calibrated > CALIBRATION_INTERVAL;
}

double link_ready_at(Link *link, double now)
{
    if (link->count > 0 && now >= give_up_time(link)) {
        link_forget_queries(link);
        if (link->misses < MISSES_MAX)
            link->misses++;
    }
    if (link->replies == 0 && link->remote)
        return link->opened + fmin(link->blind_bytes / SLOWEST_BYTES_PER_SECOND, BLIND_CAUTION);
    if (!is_answering(link) || link->count == 0)
        return now;

    const bool must_hear_first = seconds_overdue(link, now) > OVERDUE ||
                                 link->count == LINK_QUERIES_MAX || needs_calibration(link, now);
    /* The round trip includes the time that a query itself takes, so the link is free that much
     * later than it seems. On a slow link, not waiting for that would keep a queue standing. */
    const double slack =
        link->lean ? -(PACKET_BYTES + QUERY_BYTES) * seconds_per_byte(link) : JITTER;
    const double ready = must_hear_first ? give_up_time(link) : free_time(link) - slack;
    link->held_back |= ready > now;
    return ready;
}

static void add_query(Link *link, double now, bool calibrates)
{
    link->queries[link->count++] = (Query){now, link->unqueried_bytes + QUERY_BYTES, calibrates};
    link->unqueried_bytes = 0;
    link->last_query = now;
}

bool link_send_frame(Link *link, size_t bytes, double now)
{
    const double cost = (double)bytes + PACKET_BYTES;
    link->unqueried_bytes += cost;
    if (link->replies == 0 && link->last_query > link->opened)
        link->blind_bytes += cost;
    /* A change of screen is no guide to what play costs. */
    if (!link->lean)
        link->typical_frame +=
            (fmin(cost, 3 * link->typical_frame) - link->typical_frame) * FADE / 3;

    const bool near = link->round_trip < NEAR_ROUND_TRIP && !link->lean &&
                      link->typical_frame * seconds_per_byte(link) < JITTER;
    const bool recent =
        now - link->last_query < NEAR_QUERY_INTERVAL && link->unqueried_bytes < NEAR_QUERY_BYTES;
    if (is_answering(link) ? near && recent : link->count >= 2)
        return false;
    add_query(link, now, false);
    return true;
}

bool link_send_lone_query(Link *link, double now)
{
    const bool first = link->last_query == 0;
    const bool measures =
        link->count == 0 && (link->replies < SETTLING_REPLIES || needs_calibration(link, now));
    /* If the one reply that is due was lost, the reply to this stands in for it. All that is then
     * left to wait for, in vain, is four bytes. */
    const bool prods = link->count == 1 && seconds_overdue(link, now) > OVERDUE &&
                       slowest_passage(link) > PROD_WAIT;
    if (!first && !(is_answering(link) && (measures || prods)))
        return false;
    link->unqueried_bytes = PACKET_BYTES;
    add_query(link, now, measures && link->replies >= SETTLING_REPLIES);
    link->calibrated = now;
    link->held_back = false;
    return true;
}

static void measure_round_trip(Link *link, const Query *query, double now)
{
    const double sample = now - query->sent;
    if (link->replies == 0 || query->calibrates || sample < link->round_trip)
        link->round_trip = sample;
    /* The paddle's width follows this, and must not waver. */
    const double ticks = link->round_trip * TICKS_PER_SECOND;
    if (link->replies >= SETTLING_REPLIES - 1 && fabs(ticks - link->lag_ticks) >= 2)
        link->lag_ticks = (int)ticks;
}

static void measure_speed(Link *link, const Query *query, double now)
{
    /* Its bytes had the link from when they were written, or those before them were through. One
     * stall is not a slow link, hence the cap. */
    const double busy = now - fmax(query->sent + link->round_trip, link->last_reply);
    const double counted = fmin(fmax(busy, 0), query->bytes / SLOWEST_BYTES_PER_SECOND);
    link->busy_seconds += (counted - link->busy_seconds) * FADE;
    link->carried_bytes += (query->bytes - link->carried_bytes) * FADE;
    const bool slow = link->typical_frame * counted / query->bytes > EASY_FRAME;
    link->slow_replies = (link->slow_replies << 1 | slow) & 0xf;
}

/* Effects go at once and come back slowly, and more slowly each time, so they never flap. */
static void judge_effects(Link *link, double now)
{
    const double frame_seconds = link->typical_frame * seconds_per_byte(link);
    if (frame_seconds > EASY_FRAME)
        link->last_strained = now;
    const bool more_than_a_hiccup = (link->slow_replies & (link->slow_replies - 1)) != 0;
    if (!link->lean && frame_seconds > STRAINED_FRAME && more_than_a_hiccup) {
        link->lean = true;
        link->patience *= 2;
    } else if (now - link->last_strained > link->patience) {
        link->lean = false;
    }
}

void link_replied(Link *link, double now)
{
    link->misses = 0;
    if (link->count == 0)
        return;
    const Query query = link->queries[0];
    memmove(link->queries, link->queries + 1, (size_t)--link->count * sizeof query);
    measure_round_trip(link, &query, now);
    measure_speed(link, &query, now);
    judge_effects(link, now);
    link->last_reply = now;
    if (link->replies < SETTLING_REPLIES)
        link->replies++;
}

double link_drain_seconds(const Link *link)
{
    /* Allowing for the slowest link could mean minutes, if the terminal stopped in a large frame.
     */
    const double limit = DRAIN_PATIENCE + 2 * unanswered_bytes(link) * seconds_per_byte(link);
    if (is_answering(link) || (link->remote && link->misses == 0))
        return fmin(longest_wait(link) + 0.3, limit);
    return link->misses == 0 ? 0.3 : 0;
}

void link_forget_queries(Link *link)
{
    link->count = 0;
}
