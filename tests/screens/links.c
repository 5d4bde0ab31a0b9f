/* Stalls, jitter and a slow start, through a real sshd. */
#include "support/screen_checks.h"
#include "support/sshd.h"
#include "term/tty.h"

static Relay *open_relay(Relay settings)
{
    harness_require(sshd_is_installed(), "openssh-server");
    return relay_open(sshd_start(""), settings);
}

static Session *start_rush(const Relay *relay, const char *options)
{
    return screen_start(scratch_format("%s %s rush %s", sshd_client(relay->port, "-tt"),
                                       scratch_built("brickbird"), options),
                        "SCORE");
}

TEST(rush_waits_out_a_stall_and_counts_down_with_no_life_lost)
{
    Relay *const relay = open_relay((Relay){.bits_per_second = 1e7, .round_trip = 0.04});
    Session *const session = start_rush(relay, "");
    /* The hint goes with the first flap. */
    SEE(session, "Space");
    UNTIL(session, !strstr(session_screen(session), "Space"))
        session_pass(screen_after(session, " "), 0.1);
    session_pass(session, 0.1);

    relay->stalled_until = tty_now() + 3;
    while (tty_now() < relay->stalled_until)
        session_pass(screen_after(session, " "), 0.3);
    SEE(session, "READY");
    EXPECT_WITHIN(session_screen(session), "♥ ♥ ♥");
    SEE_NO(session, "♥ ♥ ♥");
}

/* Without effects, rush sends about a sixth of the bytes. */
TEST(a_round_trip_that_wanders_from_20_to_80_ms_leaves_the_effects_on)
{
    const Relay *const relay =
        open_relay((Relay){.bits_per_second = 1e7, .round_trip = 0.02, .jitter = 0.06});
    Session *const session = start_rush(relay, "--autoplay --seed 1");
    session_pass(session, 2.5);
    const size_t bytes = session->bytes;
    const long updates = session->updates;
    AWAIT(session, session->updates > updates + 40);
    ck_assert_uint_gt((session->bytes - bytes) / 40, 400);
}

TEST(at_9600_bits_a_second_little_more_than_the_first_frame_is_queued)
{
    Relay *const relay = open_relay((Relay){.bits_per_second = 1e7, .round_trip = 0.1});
    Session *const session =
        screen_start(scratch_format("%s 'echo ready; read line; exec %s rush --autoplay'",
                                    sshd_client(relay->port, "-tt"), scratch_built("brickbird")),
                     "ready");
    relay->bits_per_second = 9600;
    relay->most_queued = 0;
    PRESS_AND_SEE(session, "\r", "SCORE");
    AWAIT(session, strstr(session->output, TTY_SHOW_PICTURE));
    const double first_frame = (double)session->bytes;
    AWAIT(session, (double)session->bytes > first_frame + 1000);
    ck_assert_double_lt(relay->most_queued, first_frame + 500);
}
