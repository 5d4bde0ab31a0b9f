#include "term/frames.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/command.h"
#include "term/output.h"
#include "term/tty.h"

enum { LARGE_FRAME_BYTES = 2000, FLOOD_BYTES_PER_SECOND = 250000 };

static const double WHOLE_FRAME_SECONDS = 0.25;
/* Enough that a key just after two whole frames does not wait. */
static const double BURST_SECONDS = 0.6;

static const char *const QUERIES[] = {
    [QUERY_NONE] = "", [QUERY_STATUS] = TTY_STATUS_QUERY, [QUERY_POSITION] = TTY_POSITION_QUERY};

static Placement fit_window(const LoopClient *client)
{
    return placement_fit(tty_size(), client->picture_max);
}

Frames frames_new(const LoopClient *client, Display *display)
{
    const bool remote = getenv("SSH_TTY") != NULL && client->facts->type.is_ansi;
    const Link link = link_new(remote);
    client->facts->link_level = link.budget.level;
    return (Frames){.client = client,
                    .display = display,
                    .placement = fit_window(client),
                    .link = link,
                    .rate_limit = {.burst_seconds = BURST_SECONDS},
                    .need = FRAME_WHOLE};
}

void frames_request(Frames *frames, FrameNeed need)
{
    if (need > frames->need)
        frames->need = need;
}

static void expect_replies(const Frames *frames)
{
    tty_expect_replies(link_status_replies_due(&frames->link), link_drain_seconds(&frames->link));
}

static void tell_client(Frames *frames, double now)
{
    const Link *const link = &frames->link;
    TerminalFacts *const facts = frames->client->facts;
    const bool stalls = link_is_stalled(link) && !facts->is_stalled;
    if (stalls || facts->link_level != link->budget.level)
        frames_request(frames, FRAME_FOR_TICK);
    facts->link_level = link->budget.level;
    facts->lag_ticks = link->lag_ticks;
    facts->is_stalled = link_is_stalled(link);
    facts->unseen_seconds = link_unseen_seconds(link, now);
    if (stalls)
        frames->client->stall(frames->client->context);
}

static void send_lone_query(LoneQuery query)
{
    char *const bytes = memory_zeroed(query.padding + strlen(QUERIES[query.kind]) + 1, 1);
    const char *const end = stpcpy(bytes + query.padding, QUERIES[query.kind]);
    output_send(bytes, (size_t)(end - bytes));
    free(bytes);
}

void frames_tend(Frames *frames, double now)
{
    if (!frames->client->facts->type.is_ansi)
        return;
    const LoneQuery query = link_tend(&frames->link, now);
    expect_replies(frames);
    if (query.kind != QUERY_NONE)
        send_lone_query(query);
    tell_client(frames, now);
}

/* `frame` has room for DISPLAY_CONTROL_BYTES more. */
static void send_rendered(Frames *frames, char *frame, size_t length)
{
    char *end = frame + length;
    if (frames->client->facts->type.is_ansi) {
        /* A large frame arrives in pieces. This asks the terminal to show it only when whole. */
        if (length > LARGE_FRAME_BYTES && frames->link.budget.level > PICTURE_PLAIN) {
            const size_t prefix = sizeof TTY_HOLD_PICTURE - 1;
            memmove(frame + prefix, frame, length);
            memcpy(frame, TTY_HOLD_PICTURE, prefix);
            end = stpcpy(end + prefix, TTY_SHOW_PICTURE);
        }
        const PictureUse use = frames->client->picture_use(frames->client->context);
        end = stpcpy(end, QUERIES[link_send_frame(&frames->link, length, use, tty_now())]);
        expect_replies(frames);
    }
    output_send(frame, (size_t)(end - frame));
}

/* Keys that flip between screens cost more than keys that move a cursor. */
static double seconds_charged(size_t length)
{
    return fmin(fmax((double)length / FLOOD_BYTES_PER_SECOND, TICK_SECONDS), WHOLE_FRAME_SECONDS);
}

static void send_frame(Frames *frames, double now)
{
    const LoopClient *const client = frames->client;
    const FrameNeed need = frames->need;
    frames->need = FRAME_NOT_WANTED;
    if (need == FRAME_WHOLE) {
        frames->placement = fit_window(client);
        display_forget(frames->display);
    }
    const Look look = client->look(client->context);
    client->paint(client->context, display_canvas(frames->display, &frames->placement, look));
    const bool whole = display_is_forgotten(frames->display); /* as it is for a new look, too */

    size_t length = 0;
    const bool is_last = client->state(client->context) != CLIENT_MOVING;
    char *const frame = display_render(frames->display, is_last, &length);
    if (length > 0)
        send_rendered(frames, frame, length);
    if (need >= FRAME_FOR_INPUT)
        rate_limit_charge(&frames->rate_limit, now,
                          whole ? WHOLE_FRAME_SECONDS : seconds_charged(length));
}

/* Returns when the frame that is wanted may go, if that is not now. */
static double send_if_ready(Frames *frames, double now)
{
    if (output_is_queued() || frames->need == FRAME_NOT_WANTED)
        return HUGE_VAL;
    double ready = link_ready_at(&frames->link, now);
    if (frames->need >= FRAME_FOR_INPUT)
        ready = fmax(ready, rate_limit_ready_at(&frames->rate_limit));
    if (ready > now)
        return ready;
    send_frame(frames, now);
    return HUGE_VAL;
}

double frames_offer(Frames *frames, double now)
{
    const double ready = send_if_ready(frames, now);
    return fmin(ready, link_next_tending(&frames->link));
}

void frames_hear(Frames *frames, const Input *input, double now)
{
    if (input->kind == INPUT_STATUS_REPLY)
        link_replied(&frames->link, QUERY_STATUS, now);
    else if (input->kind == INPUT_POSITION_REPLY)
        link_replied(&frames->link, QUERY_POSITION, now);
    else
        link_heard_input(&frames->link, now);
    expect_replies(frames);
    tell_client(frames, now);
}

void frames_restart(Frames *frames)
{
    link_forget_queries(&frames->link);
    expect_replies(frames);
    frames_request(frames, FRAME_WHOLE);
}
