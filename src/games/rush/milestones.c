#include "games/rush/milestones.h"

#include "base/bounds.h"

static const double START_SPEED = 70;
static const double TOP_SPEED = 150;
static const double DISTANCE_TO_TOP_SPEED = 12000;

const MedalRule MEDALS[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = {.name = "Bronze", .metres = 400},
    [MEDAL_SILVER] = {.name = "Silver", .metres = 800},
    [MEDAL_GOLD] = {.name = "Gold", .metres = 1400},
    [MEDAL_PLATINUM] = {.name = "Platinum", .metres = 2400},
};

int milestones_metres(double distance)
{
    return (int)(distance / UNITS_PER_METRE);
}

int milestones_stage(double distance)
{
    return (int)(distance / STAGE_LENGTH);
}

Medal milestones_medal(double distance)
{
    Medal medal = MEDAL_PLATINUM;
    while (milestones_metres(distance) < MEDALS[medal].metres)
        medal--;
    return medal;
}

double milestones_difficulty(double distance)
{
    return clamp(distance / DISTANCE_TO_TOP_SPEED, 0, 1);
}

double milestones_speed(double distance)
{
    return START_SPEED + (TOP_SPEED - START_SPEED) * milestones_difficulty(distance);
}
