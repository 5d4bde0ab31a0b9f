#include "term/tick_clock.h"

#include <math.h>

#include "core/command.h"

static int64_t ticks_due(const TickClock *clock, double now)
{
    /* The timer is set in whole nanoseconds, so it may fire a hair early. */
    return (int64_t)((now - clock->began) * TICKS_PER_SECOND + 0.05);
}

bool tick_clock_take(TickClock *clock, double now, int backlog_max)
{
    const int64_t due = ticks_due(clock, now);
    if (due - clock->ticks_taken > backlog_max)
        clock->ticks_taken = due - backlog_max;
    if (clock->ticks_taken >= due)
        return false;
    clock->ticks_taken++;
    return true;
}

bool tick_clock_borrow(TickClock *clock, double now)
{
    if (clock->ticks_taken > ticks_due(clock, now))
        return false;
    clock->ticks_taken++;
    return true;
}

double tick_clock_time(const TickClock *clock)
{
    return clock->began + (double)clock->ticks_taken * TICK_SECONDS;
}

double tick_clock_nearest(const TickClock *clock, double time)
{
    return clock->began + round((time - clock->began) * TICKS_PER_SECOND) * TICK_SECONDS;
}
