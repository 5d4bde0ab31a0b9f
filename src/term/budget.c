#include "term/budget.h"

#include <math.h>

enum { FRAMES_TO_LEARN = 30 };

/* The seconds that a frame takes. Between the two, the level stays as it is. */
static const double STRAINED_FRAME = 0.025;
static const double EASY_FRAME = 0.014;

/* Of a level's bytes to those of the one below. */
static const double LEAST_RATIOS[PICTURE_LEVEL_COUNT] = {
    [PICTURE_REDUCED] = 1.5, [PICTURE_FULL] = 3};

static const double SECONDS_TO_FALL = 0.45;
static const double SECONDS_TO_RISE = 0.4;
/* A richer level that lasts for less was a mistake, and the next try waits longer. */
static const double TRIAL_SECONDS = 20;
static const double PATIENCE_GROWTH = 8;

Budget budget_new(PictureLevel level)
{
    return (Budget){
        .level = level,
        .frame_bytes = {[PICTURE_PLAIN] = 60, [PICTURE_REDUCED] = 120, [PICTURE_FULL] = 1000},
        .wanted = level,
        .wanted_since = -HUGE_VAL,
        .last_rise = -HUGE_VAL,
        .patience = SECONDS_TO_RISE};
}

void budget_count_frame(Budget *budget, double bytes, PictureUse use)
{
    if (use.drawn != budget->use.drawn)
        budget->frames_in_use = 0;
    budget->use = use;
    const bool learned = budget->frames_in_use == FRAMES_TO_LEARN;
    if (!learned)
        budget->frames_in_use++;

    /* A change of screen is no guide to what play costs, hence the cap. */
    double *const typical = budget->frame_bytes;
    const double ratio = fmin(bytes / typical[use.drawn], 3);
    const double growth = 1 + (ratio - 1) / fmin(budget->frames_in_use + 8, FRAMES_TO_LEARN);
    typical[use.drawn] *= growth;
    /* A scene that gets busier or calmer does so at every level. */
    for (int richer = (int)use.drawn + 1; richer < PICTURE_LEVEL_COUNT; richer++)
        typical[richer] = fmax(typical[richer] * (learned ? growth : 1),
                               LEAST_RATIOS[richer] * typical[richer - 1]);
}

static PictureLevel richest_within(const Budget *budget, double bytes)
{
    PictureLevel level = PICTURE_FULL;
    while (level > PICTURE_PLAIN && budget->frame_bytes[level] > bytes)
        level--;
    return level;
}

bool budget_is_in_doubt(const Budget *budget, SpeedBounds bounds)
{
    const PictureLevel sure = richest_within(budget, EASY_FRAME / bounds.slowest);
    const PictureLevel possible = richest_within(budget, EASY_FRAME / bounds.fastest);
    return budget->level < budget->use.richest && sure <= budget->level && possible > budget->level;
}

static PictureLevel level_wanted(const Budget *budget, SpeedBounds bounds)
{
    const PictureLevel carried = richest_within(budget, STRAINED_FRAME / bounds.fastest);
    const PictureLevel easy = richest_within(budget, EASY_FRAME / bounds.slowest);
    return carried < budget->level ? carried : easy > budget->level ? easy : budget->level;
}

void budget_judge(Budget *budget, SpeedBounds bounds, double now)
{
    const PictureLevel wanted = level_wanted(budget, bounds);
    const bool falls = wanted < budget->level;
    const bool rises = wanted > budget->level;
    const bool agrees =
        (falls && budget->wanted < budget->level) || (rises && budget->wanted > budget->level);
    const bool is_first = isinf(budget->wanted_since);
    budget->wanted = wanted;
    if (!agrees)
        budget->wanted_since = now;
    if (!is_first && now - budget->wanted_since < (falls ? SECONDS_TO_FALL : budget->patience))
        return;

    if (rises && !is_first)
        budget->last_rise = now;
    if (falls && budget->level <= budget->use.richest)
        budget->patience = now - budget->last_rise < TRIAL_SECONDS
                               ? budget->patience * PATIENCE_GROWTH
                               : SECONDS_TO_RISE;
    budget->level = wanted;
}
