#include "term/link.h"

#include <math.h>
#include <string.h>

#include "base/bounds.h"
#include "core/command.h"

enum {
    PACKET_BYTES = 37, /* what SSH adds to each write */
    QUERY_BYTES = 4,
    MERGED_BYTES_MAX = 16384, /* of a frame that may share a packet with the query before it */
    NEAR_QUERY_BYTES = 2048,
    STATUS_RUN_MAX = 7,
    FRAME_QUERIES_MAX = LINK_QUERIES_MAX - 24, /* the rest is room for lone ones */
    SILENT_QUERIES_MAX = 4,
};

/* In seconds. */
static const double OVERDUE = 0.06;
static const double STALL = 0.25;
static const double UNSEEN_MAX = 1;
static const double PROBE_INTERVAL = 1;
static const double PADDING_INTERVAL = 2;
static const double STALL_PATIENCE = 10;
static const double KEY_PATIENCE = 2;
static const double LOCAL_PATIENCE = 0.3;
static const double DRAIN_PATIENCE = 5;
static const double NEAR_ROUND_TRIP = 0.01;
static const double NEGLIGIBLE_WAIT = 0.004;

/* Frames leave the link a little idle, so that a queue which has gone unnoticed drains. */
static const double PACE = 1.08;

Link link_new(bool remote)
{
    return (Link){.remote = remote,
                  .route = route_new(),
                  .budget = budget_new(remote ? PICTURE_REDUCED : PICTURE_FULL),
                  .give_up_time = HUGE_VAL};
}

bool link_is_stalled(const Link *link)
{
    return link->state == LINK_STALLED || link->state == LINK_RECOVERING;
}

static bool awaits_reply(const Link *link)
{
    return link->count > 0 && link->state != LINK_OPENING && link->state != LINK_SILENT;
}

static double usual_lateness(const Link *link)
{
    return fmin(2 * link->route.fit.jitter, 0.15);
}

/* When the first `count` of the unanswered queries will have left the link's narrowest point. */
static double through_time(const Link *link, int count)
{
    const RouteFit *const fit = &link->route.fit;
    double through = link->last_reply - fit->round_trip - usual_lateness(link);
    for (const Query *query = link->queries; query < link->queries + count; query++)
        through = (query->sent > through ? query->sent : through) +
                  query->bytes * fit->seconds_per_byte * PACE;
    return through;
}

/* When their replies should all have come. */
static double due_time(const Link *link, int count)
{
    return through_time(link, count) + link->route.fit.round_trip + usual_lateness(link);
}

/* A frame that takes very long hides the game as a stall does, however punctual it is. */
static double stall_time(const Link *link)
{
    if (link->state != LINK_FLOWING || link->count == 0)
        return HUGE_VAL;
    return fmin(due_time(link, 1) + STALL,
                link->queries[0].sent + link->route.fit.round_trip + UNSEEN_MAX);
}

/* Only another query can tell a reply that was lost from one that is late. */
static double probe_time(const Link *link)
{
    if (!awaits_reply(link) || link->count == LINK_QUERIES_MAX ||
        link->last_query > fmax(link->queries[0].sent, link->last_reply) + STALL_PATIENCE)
        return HUGE_VAL;
    const double again = fmax(link->last_query, link->last_reply) + PROBE_INTERVAL +
                         fmin(link->route.fit.round_trip, PROBE_INTERVAL);
    const bool has_probed = link->queries[link->count - 1].is_lone;
    return has_probed ? again : fmin(again, due_time(link, link->count) + OVERDUE);
}

static QueryKind add_query(Link *link, QueryKind kind, size_t payload, double now)
{
    const double bytes = (double)payload + PACKET_BYTES + QUERY_BYTES;
    link->queries[link->count++] =
        (Query){.kind = kind, .sent = now, .bytes = bytes, .is_lone = payload == 0};
    link->status_run = kind == QUERY_STATUS && link->count > 1 ? link->status_run + 1 : 0;
    link->unqueried_bytes = 0;
    link->last_query = now;
    return kind;
}

/* What came before a change in the link says nothing about what follows. */
static void change_state(Link *link, LinkState state)
{
    link->state = state;
    route_forget_samples(&link->route);
}

static void update_state(Link *link, double now)
{
    if (now >= link->give_up_time) {
        link->give_up_time = HUGE_VAL;
        link->state = LINK_SILENT;
    }
    if (now >= stall_time(link))
        change_state(link, LINK_STALLED);
    if (link->state == LINK_STALLED && link->count == 0 && link->unqueried_bytes == 0)
        change_state(link, LINK_RECOVERING);
}

/* Small frames cannot show a speed through much jitter. Padding can, and it is cheaper than trying
 * the richer picture: at the worst it delays the next frame by a few times that jitter. */
static size_t padding_wanted(const Link *link, double now)
{
    const Route *const route = &link->route;
    const bool has_news = route->bounds.slowest * 1.5 < link->padded_seconds_per_byte ||
                          now > link->last_padding + PADDING_INTERVAL;
    const bool is_streaming = link->state == LINK_FLOWING && link->count > 0 &&
                              link->count < FRAME_QUERIES_MAX && link->seen > link->last_padding;
    if (!is_streaming || !has_news || !budget_is_in_doubt(&link->budget, route->bounds))
        return 0;
    const double seconds = clamp(6 * route->fit.jitter, 0.02, 0.15);
    return (size_t)fmin(seconds / route->bounds.slowest, LINK_PADDING_MAX);
}

LoneQuery link_tend(Link *link, double now)
{
    update_state(link, now);
    if (now >= probe_time(link)) {
        const bool awaits_status = link->queries[0].kind == QUERY_STATUS;
        return (LoneQuery){
            .kind = add_query(link, awaits_status ? QUERY_POSITION : QUERY_STATUS, 0, now)};
    }
    const size_t padding = padding_wanted(link, now);
    if (padding > 0) {
        link->last_padding = now;
        link->padded_seconds_per_byte = link->route.bounds.slowest;
    }
    /* Beside a large frame, a query by itself tells the round trip from the time that bytes take.
     */
    const bool measures = link->count == 0 && link->state != LINK_SILENT &&
                          (link_is_stalled(link) || link->route.count < ROUTE_SAMPLES_TO_FIT);
    if (padding == 0 && !measures)
        return (LoneQuery){.kind = QUERY_NONE};
    return (LoneQuery){.kind = add_query(link, QUERY_STATUS, padding, now), .padding = padding};
}

double link_next_tending(const Link *link)
{
    return fmin(link->give_up_time, fmin(stall_time(link), probe_time(link)));
}

double link_ready_at(const Link *link, double now)
{
    if (link->state == LINK_OPENING)
        return isinf(link->give_up_time) ? now : HUGE_VAL;
    if (link_is_stalled(link))
        return HUGE_VAL;
    if (!awaits_reply(link))
        return now;
    if (link->count >= FRAME_QUERIES_MAX || now > due_time(link, 1) + OVERDUE)
        return HUGE_VAL;
    /* On a slow link, going even that early would keep a queue standing. */
    const double packet_seconds = PACKET_BYTES * link->route.fit.seconds_per_byte;
    return through_time(link, link->count) - fmax(NEGLIGIBLE_WAIT - packet_seconds, 0);
}

/* A terminal that is near is asked only now and then, which spares both ends a wake-up a frame. A
 * busy host makes every terminal seem far, just when it can least afford to ask. */
static double query_interval(const Link *link)
{
    if (link->host_is_busy)
        return link->remote ? 0.1 : 0.25;
    if (link->route.fit.round_trip > NEAR_ROUND_TRIP)
        return 0;
    return link->remote ? 0.04 : 0.25;
}

static bool wants_query(const Link *link, double now)
{
    const RouteFit *const fit = &link->route.fit;
    const double since = now - link->last_query;
    if (link->state == LINK_SILENT)
        return link->count < SILENT_QUERIES_MAX && since > PROBE_INTERVAL;
    return link->route.count < ROUTE_SAMPLES_TO_FIT || since >= query_interval(link) ||
           link->unqueried_bytes > NEAR_QUERY_BYTES ||
           link->unqueried_bytes * fit->seconds_per_byte > NEGLIGIBLE_WAIT;
}

QueryKind link_send_frame(Link *link, size_t bytes, PictureUse use, double now)
{
    const double cost = (double)bytes + PACKET_BYTES;
    link->unqueried_bytes += cost;
    if (link->state == LINK_OPENING) {
        const double slowest = fmin(cost, MERGED_BYTES_MAX) / SLOWEST_BYTES_PER_SECOND;
        link->give_up_time = now + (link->remote ? PROBE_INTERVAL + slowest : LOCAL_PATIENCE);
        return add_query(link, QUERY_STATUS, bytes, now);
    }
    budget_count_frame(&link->budget, cost, use);
    if (!wants_query(link, now))
        return QUERY_NONE;
    const bool marks = link->count > 0 && link->status_run >= STATUS_RUN_MAX;
    return add_query(link, marks ? QUERY_POSITION : QUERY_STATUS, bytes, now);
}

static void judge(Link *link, double now)
{
    const RouteFit *const fit = &link->route.fit;
    budget_judge(&link->budget, link->route.bounds, now);
    /* The paddle's width follows this, and must not waver with the jitter. */
    const double query_seconds = (PACKET_BYTES + QUERY_BYTES) * fit->seconds_per_byte;
    const double ticks = (fit->round_trip + query_seconds) * TICKS_PER_SECOND;
    const double change = ticks - link->lag_ticks;
    if (!link_is_stalled(link) && (change <= -2 || change >= (link->lag_ticks > 0 ? 5 : 1)))
        link->lag_ticks = (int)ticks;
}

void link_replied(Link *link, QueryKind kind, double now)
{
    int index = 0;
    while (index < link->count && link->queries[index].kind != kind)
        index++;
    if (index == link->count)
        return;
    const RouteSample sample = {
        .sent = link->queries[index].sent, .bytes = link->queries[index].bytes, .answered = now};
    link->count -= index + 1;
    memmove(link->queries, link->queries + index + 1, (size_t)link->count * sizeof(Query));
    link->seen = sample.sent;
    link->last_reply = now;
    link->give_up_time = HUGE_VAL;

    if (link->state == LINK_SILENT)
        change_state(link, LINK_STALLED); /* there is no knowing how much is queued */
    else if (link->state == LINK_OPENING || (link->state == LINK_RECOVERING && link->count == 0))
        link->state = LINK_FLOWING;
    if (route_add(&link->route, sample))
        judge(link, now);
}

/* A stall holds keys up too, and its replies come close behind them. So if keys come long after the
 * replies stopped, and no reply follows, the link is sound and the terminal has fallen silent. */
void link_heard_input(Link *link, double now)
{
    if (link_is_stalled(link) && link->count > 0 && now > due_time(link, 1) + STALL_PATIENCE)
        link->give_up_time = fmin(link->give_up_time, now + KEY_PATIENCE);
}

double link_unseen_seconds(const Link *link, double now)
{
    return awaits_reply(link) ? now - link->seen : 0;
}

int link_status_replies_due(const Link *link)
{
    int due = 0;
    for (int i = 0; i < link->count; i++)
        due += link->queries[i].kind == QUERY_STATUS;
    return due;
}

double link_drain_seconds(const Link *link)
{
    if (link->state == LINK_SILENT)
        return 0;
    if (link->state == LINK_OPENING)
        return link->remote ? DRAIN_PATIENCE : LOCAL_PATIENCE;
    double bytes = 0;
    for (int i = 0; i < link->count; i++)
        bytes += link->queries[i].bytes;
    /* Allowing for the slowest link could mean minutes, if the terminal stopped in a large frame.
     */
    return fmin(0.5 + 2 * link->route.fit.round_trip + bytes / SLOWEST_BYTES_PER_SECOND,
                DRAIN_PATIENCE);
}

void link_forget_queries(Link *link)
{
    link->count = 0;
    link->give_up_time = HUGE_VAL;
    if (link_is_stalled(link))
        change_state(link, LINK_FLOWING);
}
