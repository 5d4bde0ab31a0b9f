/* Random numbers that are the same on every machine, which rand() does not promise. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdbool.h>
#include <stdint.h>

/* Any value is a good seed: (Rng){seed}. */
typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);
/* From 0 to count - 1. */
int rng_below(Rng *rng, int count);
double rng_between(Rng *rng, double low, double high);
/* Round 0 in a bell curve, with a standard deviation of 1. */
double rng_scatter(Rng *rng);
bool rng_chance(Rng *rng, double probability);

#endif
