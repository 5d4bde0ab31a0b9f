/* The frame rate, on simulated hosts. */
#include "term/pace.h"

#include <math.h>

#include "core/command.h"
#include "core/rng.h"
#include "support/harness.h"

enum { PLAYERS_MAX = 200 };

typedef struct {
    int count;
    double frame_cost; /* in seconds of its one processor */
    double now;        /* when that is next free */
    Pace paces[PLAYERS_MAX];
    Rng rng;
} Host;

typedef struct {
    double slowest, fastest; /* frames a second */
    double longest_wait;
} Rates;

static void join(Host *host, int count)
{
    for (; host->count < count; host->count++) {
        host->paces[host->count] = pace_new(TICKS_PER_SECOND);
        pace_start(&host->paces[host->count], host->now + rng_between(&host->rng, 0, 0.05));
    }
}

/* The player who has waited longest goes first. */
static Rates run(Host *host, double seconds)
{
    int frames[PLAYERS_MAX] = {0};
    Rates rates = {.slowest = HUGE_VAL};
    for (const double end = host->now + seconds; host->now < end;) {
        Pace *first = host->paces;
        for (Pace *pace = first; pace < host->paces + host->count; pace++)
            first = pace->next_frame < first->next_frame ? pace : first;
        host->now = fmax(host->now, first->next_frame);
        const double wait = host->now - first->next_frame;
        rates.longest_wait = fmax(rates.longest_wait, wait);
        pace_advance(first, wait, host->now);
        frames[first - host->paces]++;
        host->now += host->frame_cost * rng_between(&host->rng, 0.5, 1.5);
    }
    for (int i = 0; i < host->count; i++) {
        rates.slowest = fmin(rates.slowest, frames[i] / seconds);
        rates.fastest = fmax(rates.fastest, frames[i] / seconds);
    }
    return rates;
}

TEST_EACH(an_overloaded_host_shares_its_frames_evenly_and_steadily_and_recovers, 3)
{
    static const int COUNTS[] = {50, 100, PLAYERS_MAX};
    Host host = {.frame_cost = 0.0005, .rng = {1}};
    const double share = 1 / host.frame_cost / COUNTS[row];
    join(&host, COUNTS[row] / 2);
    run(&host, 1);
    join(&host, COUNTS[row]); /* latecomers must get no more, and no less */
    run(&host, 8);
    for (int i = 0; i < 3; i++) {
        const Rates rates = run(&host, 2);
        ck_assert_double_ge(rates.slowest, 0.85 * share);
        ck_assert_double_le(rates.fastest, 1.1 * share);
        ck_assert_double_le(rates.longest_wait, 0.03);
    }
    host.count = 10;
    run(&host, 4);
    ck_assert_double_ge(run(&host, 2).slowest, 59.5);
}

TEST(short_waits_and_one_hiccup_cost_no_frames)
{
    Pace pace = pace_new(TICKS_PER_SECOND);
    pace_start(&pace, 0);
    for (int frame = 0; frame < 600; frame++) {
        const double wait = frame == 400 ? 5 : 0.0015;
        pace_advance(&pace, wait, pace.next_frame + wait);
        EXPECT(!pace_is_slowed(&pace));
    }
    ck_assert_double_eq_tol(pace.next_frame, 15, 0.02);
}

TEST_EACH(load_never_raises_a_chosen_rate_nor_stops_the_frames, 2)
{
    Pace pace = pace_new(row ? 30 : 2);
    for (int frame = 0; frame < 100; frame++)
        pace_advance(&pace, 1, pace.next_frame + 1);
    EXPECT_NEAR(1 / pace_period(&pace), row ? 8 : 2);
}
