/* Pacing, against a simulated link. */
#include <math.h>

#include "core/rng.h"
#include "support/harness.h"
#include "term/link.h"

enum { REPLIES_MAX = 1 << 16, RICH_BYTES = 450, LEAN_BYTES = 40, SSH_BYTES = 37 };

typedef struct {
    Link link;
    double now;
    double bytes_per_second, round_trip, jitter;
    int replies_to_lose; /* negative for all */
    Rng rng;

    double busy_until;
    double replies[REPLIES_MAX];
    int sent, heard;
    bool frame_wanted;
} Wire;

typedef struct {
    double frames_per_second;
    double worst_backlog; /* seconds that a frame spent behind others */
    int switches;         /* of effects on or off */
} Outcomes;

static Wire *connect_wire(double bits_per_second, double round_trip)
{
    Wire *const wire = scratch_zeroed(sizeof *wire);
    wire->now = 100;
    wire->link = link_new(true, wire->now);
    wire->bytes_per_second = bits_per_second / 8;
    wire->round_trip = round_trip;
    return wire;
}

static double transmit(Wire *wire, int bytes, bool queried)
{
    const double backlog = fmax(wire->busy_until - wire->now, 0);
    wire->busy_until = wire->now + backlog + (bytes + SSH_BYTES) / wire->bytes_per_second;
    if (queried && wire->replies_to_lose != 0)
        wire->replies_to_lose -= wire->replies_to_lose > 0;
    else if (queried)
        wire->replies[wire->sent++] =
            wire->busy_until + wire->round_trip + rng_between(&wire->rng, 0, wire->jitter);
    return backlog;
}

/* A game that has a new frame sixty times a second. */
static Outcomes play(Wire *wire, double seconds)
{
    Outcomes outcomes = {0};
    for (int moment = 0; moment < seconds * 1200; moment++) {
        const bool was_lean = wire->link.lean;
        wire->now += 1.0 / 1200;
        for (; wire->heard < wire->sent && wire->replies[wire->heard] <= wire->now; wire->heard++)
            link_replied(&wire->link, wire->now);
        outcomes.switches += wire->link.lean != was_lean;
        if (link_send_lone_query(&wire->link, wire->now))
            transmit(wire, 4, true);
        wire->frame_wanted |= moment % 20 == 0;
        if (!wire->frame_wanted || link_ready_at(&wire->link, wire->now) > wire->now)
            continue;
        wire->frame_wanted = false;
        const int bytes = wire->link.lean ? LEAN_BYTES : RICH_BYTES;
        const bool queried = link_send_frame(&wire->link, (size_t)bytes, wire->now);
        outcomes.worst_backlog = fmax(outcomes.worst_backlog, transmit(wire, bytes, queried));
        outcomes.frames_per_second += 1 / seconds;
    }
    return outcomes;
}

static const struct {
    double bits_per_second, round_trip, jitter;
    bool lean;
    double frames_at_least, backlog_at_most;
} LINKS[] = {{1e9, 0.0002, 0, false, 59.5, 0.001}, {1e7, 0.15, 0, false, 59.5, 0.001},
             {1e7, 0.6, 0, false, 59.5, 0.001},    {1e7, 0.08, 0.02, false, 55, 0.001},
             {256e3, 0.1, 0, false, 55, 0.03},     {56e3, 0.1, 0, true, 55, 0.03},
             {9600, 0.1, 0, true, 12, 0.1}};

TEST_EACH(the_screen_keeps_up_on_any_link_and_effects_do_not_flap, COUNT_OF(LINKS))
{
    Wire *const wire = connect_wire(LINKS[row].bits_per_second, LINKS[row].round_trip);
    wire->jitter = LINKS[row].jitter;
    play(wire, 8);
    const Outcomes outcomes = play(wire, 120);
    EXPECT(wire->link.lean == LINKS[row].lean && outcomes.switches == 0);
    ck_assert_double_ge(outcomes.frames_per_second, LINKS[row].frames_at_least);
    ck_assert_double_le(outcomes.worst_backlog, LINKS[row].backlog_at_most);
    ck_assert_double_eq_tol(wire->link.lag_ticks, LINKS[row].round_trip * 60, 3);
}

TEST(a_near_terminal_is_asked_only_now_and_then)
{
    Wire *const wire = connect_wire(1e9, 0.0002);
    play(wire, 10);
    ck_assert_int_lt(wire->sent, 10 * 60 / 4);
}

TEST(effects_go_when_the_link_slows_and_return_when_it_recovers)
{
    Wire *const wire = connect_wire(1e7, 0.1);
    play(wire, 5);
    wire->bytes_per_second = 1200;
    play(wire, 8);
    EXPECT(wire->link.lean);
    ck_assert_double_le(play(wire, 10).worst_backlog, 0.15);
    wire->bytes_per_second = 1e6;
    EXPECT(play(wire, 12).switches == 1 && !wire->link.lean);
    ck_assert_double_ge(play(wire, 5).frames_per_second, 59);
}

TEST_EACH(one_stall_does_not_cost_the_effects, 2)
{
    Wire *const wire = connect_wire(1e8, row ? 0.1 : 0.0002);
    play(wire, 5);
    wire->busy_until = wire->now + 1;
    EXPECT(play(wire, 10).switches == 0);
}

TEST_EACH(a_round_trip_that_grows_is_learned, 2)
{
    Wire *const wire = connect_wire(1e7, 0.05);
    play(wire, 10);
    wire->round_trip = row ? 0.3 : 0.09;
    play(wire, 15);
    EXPECT(play(wire, 10).frames_per_second > 58 && !wire->link.lean);
}

TEST_EACH(a_lost_reply_costs_only_a_moment, 2)
{
    Wire *const wire = connect_wire(1e7, row ? 0.1 : 0.0002);
    play(wire, 5);
    wire->replies_to_lose = 1;
    ck_assert_double_ge(play(wire, 10).frames_per_second, 50);
    EXPECT(play(wire, 10).frames_per_second > 59 && !wire->link.lean);
}

TEST_EACH(a_terminal_that_is_or_falls_silent_is_played_on, 2)
{
    Wire *const wire = connect_wire(1e7, 0.05);
    play(wire, row * 5);
    wire->replies_to_lose = -1;
    play(wire, 6);
    EXPECT(play(wire, 60).frames_per_second > 59.5 && !wire->link.lean);
    EXPECT(link_drain_seconds(&wire->link) == 0);
}

TEST(leaving_waits_only_seconds_for_a_terminal_that_stopped_in_a_large_frame)
{
    Link link = link_new(true, 1);
    EXPECT(link_send_lone_query(&link, 1));
    link_replied(&link, 1.05);
    EXPECT(link_send_frame(&link, 200000, 1.1));
    ck_assert_double_lt(link_drain_seconds(&link), 6);
}
