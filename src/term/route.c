#include "term/route.h"

#include <math.h>
#include <string.h>

#include "base/bounds.h"

enum { SAMPLES_MIN = 12, HALVINGS = 13, REFINEMENTS = 4, BISECTIONS = 7 };

static const double SLOWEST = 1.0 / SLOWEST_BYTES_PER_SECOND;
static const double FASTEST = 1.0 / (SLOWEST_BYTES_PER_SECOND << HALVINGS);
static const double SAMPLE_SECONDS = 1.2;
static const double FIT_INTERVAL = 0.125;
/* A speed is plausible if it leaves at most this much more jitter than the best. */
static const double PLAUSIBLE_RATIO = 1.4;
static const double NEGLIGIBLE_JITTER = 0.0004;
/* From one fit to the next: between the bounds, and at all. */
static const double DRIFT_MAX = 1.15;
static const double SPEED_UP_MAX = 2;

Route route_new(void)
{
    return (Route){.fit.seconds_per_byte = SLOWEST,
                   .bounds = {.fastest = FASTEST, .slowest = SLOWEST}};
}

static RouteFit fit_at(const Route *route, double seconds_per_byte)
{
    double through = -HUGE_VAL;
    double least = HUGE_VAL;
    double sum = 0;
    for (int i = 0; i < route->count; i++) {
        const RouteSample *const sample = &route->samples[i];
        const double begun = sample->sent > through ? sample->sent : through;
        through = begun + sample->bytes * seconds_per_byte;
        const double rest = sample->answered - through;
        least = rest < least ? rest : least;
        sum += rest;
    }
    /* A speed at which a reply comes before its query has got through is no fit at all. */
    const bool possible = least >= 0 || seconds_per_byte <= FASTEST;
    return (RouteFit){.seconds_per_byte = seconds_per_byte,
                      .round_trip = fmax(least, 0),
                      .jitter = possible ? sum / route->count - least : HUGE_VAL};
}

static RouteFit better_of(RouteFit fit, RouteFit other)
{
    return other.jitter < fit.jitter ? other : fit;
}

static RouteFit best_fit(const Route *route)
{
    RouteFit best = fit_at(route, SLOWEST);
    for (int i = 1; i <= HALVINGS; i++)
        best = better_of(best, fit_at(route, ldexp(SLOWEST, -i)));
    double step = 2;
    for (int i = 0; i < REFINEMENTS; i++) {
        step = sqrt(step);
        const double middle = best.seconds_per_byte;
        best = better_of(best, fit_at(route, fmin(middle * step, SLOWEST)));
        best = better_of(best, fit_at(route, fmax(middle / step, FASTEST)));
    }
    return best;
}

/* The plausible speed that is furthest from the best one, on the way to `limit`. */
static double last_plausible(const Route *route, RouteFit best, double limit)
{
    const double jitter_max = best.jitter * PLAUSIBLE_RATIO + NEGLIGIBLE_JITTER;
    double plausible = best.seconds_per_byte;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = sqrt(plausible * limit);
        if (fit_at(route, middle).jitter <= jitter_max)
            plausible = middle;
        else
            limit = middle;
    }
    return plausible;
}

static void refit(Route *route)
{
    const RouteFit best = best_fit(route);
    route->bounds = (SpeedBounds){.fastest = last_plausible(route, best, FASTEST),
                                  .slowest = last_plausible(route, best, SLOWEST)};
    /* The best is partly chance, and too fast a guess costs more than too slow a one. */
    const double before = route->fit.seconds_per_byte;
    if (route->fitted > 0)
        route->bounds.slowest = fmax(route->bounds.slowest, before / SPEED_UP_MAX);
    const double guess = clamp(best.seconds_per_byte, before / DRIFT_MAX, before * DRIFT_MAX);
    route->fit = fit_at(route, clamp(guess, route->bounds.fastest, route->bounds.slowest));
    route->fit.jitter = best.jitter;
}

bool route_add(Route *route, RouteSample sample)
{
    int old = route->count == ROUTE_SAMPLES_MAX;
    while (route->count - old >= SAMPLES_MIN &&
           route->samples[old].answered < sample.answered - SAMPLE_SECONDS)
        old++;
    route->count -= old;
    memmove(route->samples, route->samples + old, (size_t)route->count * sizeof sample);
    route->samples[route->count++] = sample;
    if (route->count < ROUTE_SAMPLES_TO_FIT) {
        route->fit.round_trip = fit_at(route, FASTEST).round_trip;
        route->fit.jitter = 0;
        return false;
    }
    if (route->count >= SAMPLES_MIN && sample.answered - route->fitted < FIT_INTERVAL)
        return false;
    refit(route);
    route->fitted = sample.answered;
    return true;
}

void route_forget_samples(Route *route)
{
    route->count = 0;
}
