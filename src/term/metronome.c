#include "term/metronome.h"

#include "core/command.h"

static int64_t ticks_due(const Metronome *metronome, double now)
{
    /* The timer's period is rounded to nanoseconds, so it may fire a hair early. */
    return (int64_t)((now - metronome->began) * TICKS_PER_SECOND + 0.05);
}

bool metronome_take(Metronome *metronome, double now, int backlog_max)
{
    const int64_t due = ticks_due(metronome, now);
    if (due - metronome->ticks_taken > backlog_max)
        metronome->ticks_taken = due - backlog_max;
    const bool taken = metronome->ticks_taken < due;
    metronome->ticks_taken += taken;
    return taken;
}

bool metronome_borrow(Metronome *metronome, double now)
{
    const bool taken = metronome->ticks_taken <= ticks_due(metronome, now);
    metronome->ticks_taken += taken;
    return taken;
}

double metronome_time(const Metronome *metronome)
{
    return metronome->began + (double)metronome->ticks_taken * TICK_SECONDS;
}
