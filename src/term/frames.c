#include "term/frames.h"

#include <stdlib.h>
#include <string.h>

#include "core/command.h"
#include "term/output.h"
#include "term/tty.h"

enum { LARGE_FRAME_BYTES = 2000, FLOOD_BYTES_PER_SECOND = 250000 };

static const double WHOLE_FRAME_SECONDS = 0.25;
/* Enough that a key just after two whole frames does not wait. */
static const double BURST_SECONDS = 0.6;

static Placement fit_window(const LoopClient *client)
{
    return placement_fit(tty_size(), client->picture_max);
}

Frames frames_new(const LoopClient *client, Display *display, double now)
{
    const bool remote = getenv("SSH_TTY") != NULL && client->facts->type.is_ansi;
    return (Frames){.client = client,
                    .display = display,
                    .placement = fit_window(client),
                    .link = link_new(remote, now),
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
    tty_expect_replies(frames->link.count, link_drain_seconds(&frames->link));
}

static void send_lone_query(Frames *frames, double now)
{
    if (frames->client->facts->type.is_ansi && link_send_lone_query(&frames->link, now)) {
        expect_replies(frames);
        output_send_text(TTY_STATUS_QUERY);
    }
}

/* `frame` has room for DISPLAY_CONTROL_BYTES more. */
static void send_rendered(Frames *frames, char *frame, size_t length)
{
    char *end = frame + length;
    if (frames->client->facts->type.is_ansi) {
        /* A large frame arrives in pieces. This asks the terminal to show it only when whole. */
        if (length > LARGE_FRAME_BYTES && !frames->link.lean) {
            const size_t prefix = sizeof TTY_HOLD_PICTURE - 1;
            memmove(frame + prefix, frame, length);
            memcpy(frame, TTY_HOLD_PICTURE, prefix);
            end = stpcpy(end + prefix, TTY_SHOW_PICTURE);
        }
        if (link_send_frame(&frames->link, length, tty_now()))
            end = stpcpy(end, TTY_STATUS_QUERY);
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
    char *const frame = display_render(frames->display, &length);
    if (length > 0)
        send_rendered(frames, frame, length);
    if (need >= FRAME_FOR_INPUT)
        rate_limit_charge(&frames->rate_limit, now,
                          whole ? WHOLE_FRAME_SECONDS : seconds_charged(length));
}

double frames_offer(Frames *frames, double now)
{
    if (output_is_queued())
        return HUGE_VAL;
    send_lone_query(frames, now);
    if (frames->need == FRAME_NOT_WANTED)
        return HUGE_VAL;
    double ready = link_ready_at(&frames->link, now);
    if (frames->need >= FRAME_FOR_INPUT)
        ready = fmax(ready, rate_limit_ready_at(&frames->rate_limit));
    if (ready > now)
        return ready;
    send_frame(frames, now);
    return HUGE_VAL;
}

void frames_take_reply(Frames *frames, double now)
{
    link_replied(&frames->link, now);
    expect_replies(frames);
    frames->client->facts->slow_link = frames->link.lean;
    frames->client->facts->lag_ticks = frames->link.lag_ticks;
}

void frames_restart(Frames *frames)
{
    link_forget_queries(&frames->link);
    expect_replies(frames);
    frames_request(frames, FRAME_WHOLE);
}
