/* Pacing, against simulated links. */
#include <math.h>

#include "support/harness.h"
#include "support/wire.h"

enum { BREAKOUT, RUSH, JUGGLE, LARGE_WINDOW, SCENERY_COUNT };
enum { SSH_AND_QUERY_BYTES = 41, PLAIN_WHOLE_BYTES = 3000, FIRST_FRAME_BYTES = 5000 };

static const Scenery SCENERIES[SCENERY_COUNT] = {[BREAKOUT] = {{25, 80, 930}},
                                                 [RUSH] = {{130, 750, 2000}},
                                                 [JUGGLE] = {{75, 260, 1400}},
                                                 [LARGE_WINDOW] = {{300, 1500, 6000}}};

static Wire rush_over(double bits_per_second, double round_trip)
{
    const Network network = {.bytes_per_second = bits_per_second / 8, .round_trip = round_trip};
    return wire_new(network, SCENERIES[RUSH], 1);
}

/* Most are slow enough for the choice of picture to matter. */
static Network random_network(Rng *rng)
{
    const double exponent = rng_between(rng, 0, 1);
    Network network = {.bytes_per_second = rng_chance(rng, 0.8) ? 1200 * pow(300, exponent)
                                                                : 360e3 * pow(350, exponent)};
    network.round_trip = rng_between(rng, 0, rng_chance(rng, 0.15) ? 0.005 : 0.4);
    network.jitter = rng_chance(rng, 0.5) ? rng_between(rng, 0, 0.06) : 0;
    network.wanders = rng_chance(rng, 0.5);
    network.merge_interval = rng_chance(rng, 0.2) ? rng_between(rng, 0, 0.04) : 0;
    return network;
}

static double frame_seconds(const Wire *wire, int level)
{
    return (wire->scenery.frame_bytes[level] + SSH_AND_QUERY_BYTES) /
           wire->network.bytes_per_second;
}

/* Between what surely fits and what surely does not, either level will do, and one change. */
static bool is_a_close_call(const Wire *wire)
{
    for (int level = PICTURE_REDUCED; level <= PICTURE_FULL; level++)
        if (frame_seconds(wire, level) > 0.008 && frame_seconds(wire, level) < 0.04)
            return true;
    return false;
}

static bool has_the_right_level(const Wire *wire)
{
    const int level = (int)wire->link.budget.level;
    return (level == PICTURE_PLAIN || frame_seconds(wire, level) < 0.04) &&
           (level == PICTURE_FULL || frame_seconds(wire, level + 1) > 0.008);
}

static bool is_settled(Wire *wire, double seconds)
{
    const Traffic traffic = wire_play(wire, seconds);
    const double possible = fmin(60, 1 / frame_seconds(wire, (int)wire->link.budget.level));
    return has_the_right_level(wire) && traffic.level_changes <= is_a_close_call(wire) &&
           (traffic.level_changes > 0 ||
            (traffic.stalls == 0 && traffic.frames > 0.6 * possible * seconds &&
             traffic.mean_backlog < 0.05 + wire->network.jitter + wire->network.merge_interval));
}

typedef enum { MISHAP_NONE, MISHAP_STALL, MISHAP_LOST_REPLIES, MISHAP_NEW_NETWORK } Mishap;

/* Returns once the mishap is over, and the bytes that no model could have spared are through. */
static void play_through(Wire *wire, Mishap mishap, Rng *rng)
{
    wire_play(wire, (FIRST_FRAME_BYTES + PLAIN_WHOLE_BYTES) / wire->network.bytes_per_second);
    if (mishap != MISHAP_NONE)
        wire_play(wire, 4);
    if (mishap == MISHAP_STALL) {
        wire->blocked_until = wire->now + rng_between(rng, 0.3, 8);
        wire_play(wire, wire->blocked_until - wire->now);
    } else if (mishap == MISHAP_LOST_REPLIES) {
        wire->replies_to_lose = 1 + rng_below(rng, 3);
    } else if (mishap == MISHAP_NEW_NETWORK) {
        wire->network = random_network(rng);
        wire_play(wire, 0.5);
        wire_play(wire, fmax(wire->busy_until - wire->now - 0.5, 0) +
                            PLAIN_WHOLE_BYTES / wire->network.bytes_per_second);
    }
}

/* Chance can mislead any estimate for a moment, so a few links may take longer. None may fail. */
TEST_EACH(links_settle_in_3_s_on_the_richest_picture_that_fits_with_a_short_queue, 4)
{
    enum { LINKS = 500 };
    int late = 0;
    for (int seed = row * LINKS; seed < (row + 1) * LINKS; seed++) {
        Rng rng = {(uint64_t)seed};
        const Network network = random_network(&rng);
        const Scenery scenery = SCENERIES[rng_below(&rng, SCENERY_COUNT)];
        Wire wire = wire_new(network, scenery, rng_next(&rng));
        wire.merges_first_query = rng_chance(&rng, 0.5);
        play_through(&wire, (Mishap)row, &rng);
        wire_play(&wire, 3);
        if (is_settled(&wire, 4))
            continue;
        late++;
        wire_play(&wire, 3);
        ck_assert_msg(is_settled(&wire, 20), "link %d does not settle", seed);
    }
    ck_assert_int_le(late, row == MISHAP_NEW_NETWORK ? LINKS / 12 : LINKS / 50);
}

static const struct {
    double bits_per_second, round_trip, jitter;
    PictureLevel level;
    double frames_at_least, backlog_at_most;
} LINKS[] = {
    {1e9, 0.0002, 0, PICTURE_FULL, 59.5, 0.001}, {1e8, 0.15, 0, PICTURE_FULL, 59.5, 0.001},
    {1e8, 0.6, 0, PICTURE_FULL, 59.5, 0.001},    {1e8, 0.08, 0.02, PICTURE_FULL, 59, 0.001},
    {400e3, 0.1, 0, PICTURE_REDUCED, 50, 0.03},  {128e3, 0.1, 0, PICTURE_PLAIN, 55, 0.03},
    {9600, 0.1, 0, PICTURE_PLAIN, 6, 0.1}};

TEST_EACH(the_screen_keeps_up_for_minutes_and_the_picture_does_not_flap, COUNT_OF(LINKS))
{
    Wire wire = rush_over(LINKS[row].bits_per_second, LINKS[row].round_trip);
    wire.network.jitter = LINKS[row].jitter;
    wire_play(&wire, 12);
    const Traffic traffic = wire_play(&wire, 120);
    EXPECT(wire.link.budget.level == LINKS[row].level);
    EXPECT(traffic.level_changes == 0 && traffic.stalls == 0);
    ck_assert_double_ge(traffic.frames / 120.0, LINKS[row].frames_at_least);
    ck_assert_double_le(traffic.worst_backlog, LINKS[row].backlog_at_most);
    ck_assert_double_eq_tol(wire.link.lag_ticks, LINKS[row].round_trip * 60, 3);
}

TEST_EACH(a_round_trip_that_wanders_from_20_to_80_ms_costs_no_effects, 2)
{
    Wire wire = rush_over(1e7, 0.02);
    wire.network.jitter = 0.06;
    wire.network.wanders = row == 1;
    wire.richest = PICTURE_REDUCED;
    const Traffic traffic = wire_play(&wire, 300);
    EXPECT(traffic.level_changes == 0 && traffic.stalls == 0 && traffic.frames > 58 * 300);
}

TEST_EACH(at_9600_bits_a_second_no_frame_queues_behind_the_first, 2)
{
    Wire wire = rush_over(9600, 0.1);
    wire.merges_first_query = row == 1;
    EXPECT(wire_play(&wire, 0.001).frames == 1);
    EXPECT(wire_play(&wire, wire.busy_until - wire.now).frames == 0);
    ck_assert_double_lt(wire_play(&wire, 30).worst_backlog, 0.2);
}

TEST_EACH(a_stall_is_noticed_soon_waited_out_and_costs_no_picture, 8)
{
    static const double SECONDS[] = {2, 5, 8, 60};
    Wire wire = rush_over(1e8, row % 2 ? 0.04 : 0.0002);
    wire_play(&wire, 5);
    const double began = wire.now;
    wire.blocked_until = began + SECONDS[row / 2];
    wire_play(&wire, 0.4);
    EXPECT(link_is_stalled(&wire.link));
    ck_assert_double_eq_tol(wire.now - link_unseen_seconds(&wire.link, wire.now), began, 0.06);
    EXPECT(wire_play(&wire, wire.blocked_until - wire.now).frames == 0);
    link_heard_input(&wire.link, wire.now); /* the keys that were held up come first */
    wire_play(&wire, 0.2);
    EXPECT(wire.link.state == LINK_FLOWING);
    const Traffic after = wire_play(&wire, 10);
    EXPECT(after.frames > 595 && after.level_changes == 0 &&
           wire.link.budget.level == PICTURE_FULL);
}

TEST_EACH(a_lost_reply_costs_only_a_moment, 3)
{
    static const double ROUND_TRIPS[] = {0.0002, 0.04, 0.3};
    Wire wire = rush_over(1e8, ROUND_TRIPS[row]);
    wire_play(&wire, 5);
    for (int i = 0; i < 50; i++) {
        wire.replies_to_lose = 1;
        const Traffic traffic = wire_play(&wire, 2.01);
        EXPECT(traffic.frames > 110 && traffic.stalls == 0 && traffic.level_changes == 0);
    }
}

TEST_EACH(a_link_at_rest_falls_quiet_even_if_its_last_reply_was_lost, 2)
{
    Wire wire = rush_over(1e7, 0.04);
    wire_play(&wire, 5);
    wire.replies_to_lose = row;
    wire_play(&wire, 0.02);
    wire.is_resting = true;
    wire_play(&wire, 1);
    const Traffic traffic = wire_play(&wire, 60);
    EXPECT(wire.link.count == 0 && traffic.queries == 0 && traffic.wake_ups == 0);
}

TEST(a_local_terminal_is_asked_only_now_and_then)
{
    Wire wire = wire_new((Network){.bytes_per_second = 1e8}, SCENERIES[BREAKOUT], 1);
    wire.link = link_new(false);
    wire.richest = PICTURE_REDUCED;
    ck_assert_int_lt(wire_play(&wire, 10).queries, 10 * 60 / 4);
}

TEST(effects_go_when_the_link_slows_and_return_when_it_recovers)
{
    Wire wire = rush_over(1e7, 0.1);
    wire.richest = PICTURE_REDUCED;
    wire_play(&wire, 5);
    wire.network.bytes_per_second = 7000;
    wire_play(&wire, 5);
    EXPECT(wire.drawn == PICTURE_PLAIN);
    ck_assert_double_le(wire_play(&wire, 10).worst_backlog, 0.15);
    wire.network.bytes_per_second = 1e6;
    EXPECT(wire_play(&wire, 3).level_changes == 1 && wire.drawn == PICTURE_REDUCED);
    ck_assert_int_ge(wire_play(&wire, 5).frames, 59 * 5);
}

TEST_EACH(a_round_trip_that_grows_is_learned, 3)
{
    static const double ROUND_TRIPS[] = {0.09, 0.3, 0.9};
    Wire wire = rush_over(1e8, 0.05);
    wire_play(&wire, 10);
    wire.network.round_trip = ROUND_TRIPS[row];
    wire_play(&wire, 5);
    EXPECT(wire_play(&wire, 10).frames > 580 && wire.drawn == PICTURE_FULL);
}

TEST_EACH(a_terminal_that_never_answers_is_played_on, 2)
{
    Wire wire = rush_over(1e7, 0.05);
    wire.link = link_new(row == 1);
    wire.replies_to_lose = -1;
    EXPECT(wire_play(&wire, row == 1 ? 7 : 0.4).stalls == 0);
    EXPECT(wire_play(&wire, 60).frames > 59.5 * 60 && wire.drawn > PICTURE_PLAIN);
    EXPECT(link_drain_seconds(&wire.link) == 0);
}

TEST(a_terminal_that_falls_silent_is_played_on_once_keys_show_that_the_link_is_sound)
{
    Wire wire = rush_over(1e7, 0.05);
    wire_play(&wire, 5);
    wire.replies_to_lose = -1;
    for (int second = 0; second < 14; second++) {
        link_heard_input(&wire.link, wire.now);
        wire_play(&wire, 1);
        EXPECT(second >= 10 || link_is_stalled(&wire.link));
    }
    EXPECT(wire_play(&wire, 60).frames > 59.5 * 60 && wire.drawn == PICTURE_FULL);
    EXPECT(link_drain_seconds(&wire.link) == 0);
}

TEST(leaving_waits_only_seconds_for_a_terminal_that_stopped_in_a_large_frame)
{
    Wire wire = rush_over(1e7, 0.05);
    wire_play(&wire, 1);
    EXPECT(link_send_frame(&wire.link, 200000, (PictureUse){0}, wire.now) != QUERY_NONE);
    ck_assert_double_lt(link_drain_seconds(&wire.link), 6);
}

TEST(a_busy_host_asks_a_fast_link_less_often)
{
    Wire wire = rush_over(1e8, 0.05);
    wire.richest = PICTURE_PLAIN;
    wire_play(&wire, 3);
    ck_assert_int_ge(wire_play(&wire, 2).queries, 118);
    wire.link.host_is_busy = true;
    const Traffic traffic = wire_play(&wire, 2);
    EXPECT(traffic.queries <= 21 && traffic.frames >= 118 && traffic.stalls == 0);
}
