/* How far a rush has come: its stages and medals. Both follow from the distance alone. */
#ifndef GAMES_RUSH_MILESTONES_H
#define GAMES_RUSH_MILESTONES_H

enum { UNITS_PER_METRE = 10, STAGE_LENGTH = 250 * UNITS_PER_METRE };

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_PLATINUM,
    MEDAL_COUNT
} Medal;

typedef struct {
    const char *name;
    int metres;
} MedalRule;

extern const MedalRule MEDALS[MEDAL_COUNT];

int milestones_metres(double distance);
/* From 0, and without end. */
int milestones_stage(double distance);
Medal milestones_medal(double distance);
/* From 0 at the start to 1, where the speed is highest and the gaps are narrowest. */
double milestones_difficulty(double distance);
/* In units a second. */
double milestones_speed(double distance);

#endif
