/* Smooth randomness that depends only on the place. Every value is from 0 to 1. */
#ifndef SCENES_BACKDROPS_NOISE_H
#define SCENES_BACKDROPS_NOISE_H

/* Unrelated from one whole place to the next. */
double noise_at(int x, int y);
/* Rises and falls about once in a unit. */
double noise_smooth(double x, double y);
/* The same, with finer detail on top. */
double noise_rough(double x, double y);

#endif
