#include "term/pace.h"

#include <assert.h>
#include <math.h>

#include "base/bounds.h"
#include "core/command.h"

/* In seconds. */
static const double HARMLESS_WAIT = 0.002;   /* a compiler beside the game causes less */
static const double COUNTED_WAIT_MAX = 0.03; /* so that one hiccup changes nothing */
static const double MEMORY = 2;
static const double PERIOD_MAX = 0.125;

/* More would keep the queue shorter, but let chance move the frame rate further. */
static const double PERIOD_PER_WAIT = 8;

Pace pace_new(int frames_per_second)
{
    assert(frames_per_second > 0 && frames_per_second <= TICKS_PER_SECOND);
    return (Pace){.shortest_period = 1.0 / frames_per_second};
}

double pace_period(const Pace *pace)
{
    const double bearable = TICK_SECONDS + PERIOD_PER_WAIT * (pace->usual_wait - HARMLESS_WAIT);
    return fmax(fmin(bearable, PERIOD_MAX), pace->shortest_period);
}

bool pace_is_slowed(const Pace *pace)
{
    return pace_period(pace) > pace->shortest_period;
}

void pace_start(Pace *pace, double now)
{
    pace->next_frame = now + pace_period(pace);
}

void pace_advance(Pace *pace, double wait, double now)
{
    const double weight = fmin(pace_period(pace), PERIOD_MAX) / MEMORY;
    pace->usual_wait += weight * (clamp(wait, 0, COUNTED_WAIT_MAX) - pace->usual_wait);
    /* Not making up for the wait eases a queue the moment it grows, which damps any swing. */
    pace->next_frame += pace_period(pace) + (pace_is_slowed(pace) ? wait : 0);
    if (pace->next_frame < now)
        pace_start(pace, now);
}
