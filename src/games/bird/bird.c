#include "games/bird/bird.h"

#include "core/command.h"

static const double FLAP_FADE_PER_SECOND = 0.9;
static const double FLAP_INTERVAL_SECONDS = 0.2;

void bird_step(Bird *bird, bool flap)
{
    if (flap)
        bird->flap = 1;
    bird->y = clamp(bird->y + bird_fall_speed(bird) * TICK_SECONDS, 0, SKY_HEIGHT - BIRD_SIZE);
    bird->flap = clamp(bird->flap - FLAP_FADE_PER_SECOND * TICK_SECONDS, 0, 1);
}

void bird_archive(Bird *bird, Archive *archive)
{
    archive_double(archive, "bird y", &bird->y, 0, SKY_HEIGHT - BIRD_SIZE);
    archive_double(archive, "flap", &bird->flap, 0, 1);
}

bool bird_should_flap(const Bird *bird, double y)
{
    const bool rested = bird->flap <= 1 - FLAP_FADE_PER_SECOND * FLAP_INTERVAL_SECONDS;
    /* A bird whose last flap will carry it there anyway would only overshoot. */
    const double climb = -bird_fall_speed(bird);
    const double lift_left = climb > 0 ? climb * climb / (2 * 256 * FLAP_FADE_PER_SECOND) : 0;
    return rested && bird->y - lift_left / 2 > y;
}
