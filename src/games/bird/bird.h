/* The bird and its sky, shared by flappy and rush. */
#ifndef GAMES_BIRD_BIRD_H
#define GAMES_BIRD_BIRD_H

#include "base/archive.h"
#include "core/geometry.h"

enum {
    SKY_WIDTH = 320,
    SKY_HEIGHT = 240,
    BIRD_X = 32,
    BIRD_SIZE = 32,
    BERRY_SIZE = 32,
    BIRD_HOP = 36, /* how far one flap lifts it, rounded up */
};

typedef struct {
    double y;
    double flap; /* 1 just after a flap, fading to 0 */
} Bird;

static inline Box bird_box(const Bird *bird)
{
    return box_at(BIRD_X, bird->y, BIRD_SIZE, BIRD_SIZE);
}

static inline double bird_fall_speed(const Bird *bird)
{
    return 128 - 256 * bird->flap;
}

void bird_step(Bird *bird, bool flap);
void bird_archive(Bird *bird, Archive *archive);

/* Whether an autopilot should flap now to keep the bird's top no lower than y. It never asks for
 * more than five flaps a second, which is what a player can keep up. */
bool bird_should_flap(const Bird *bird, double y);

#endif
