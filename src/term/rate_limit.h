/* Lets a short burst of work through at once, and spaces out a flood. Each piece of work is charged
 * the seconds that should pass, on average, before the next. */
#ifndef TERM_RATE_LIMIT_H
#define TERM_RATE_LIMIT_H

#include <math.h>

typedef struct {
    double burst_seconds; /* how far the charges may run ahead of the clock */
    double charged_until;
} RateLimit;

/* The earliest time for more work. It may be in the past. */
static inline double rate_limit_ready_at(const RateLimit *limit)
{
    return limit->charged_until - limit->burst_seconds;
}

static inline void rate_limit_charge(RateLimit *limit, double now, double seconds)
{
    limit->charged_until = fmax(limit->charged_until, now) + seconds;
}

#endif
