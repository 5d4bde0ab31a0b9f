/* The land, water and plants that several backdrops have. Sizes are in the scenery's units. */
#ifndef SCENES_BACKDROPS_TERRAIN_H
#define SCENES_BACKDROPS_TERRAIN_H

#include "scenes/backdrops/scenery.h"

typedef struct {
    int seed;
    double level;  /* of its foot */
    double height; /* at most */
    double peaks;  /* to a unit */
    bool jagged;
    double valley; /* the share of its height that it loses in the middle of the field */
    Colour crest, foot;
    Colour light; /* on the slopes that face right */
} Ridge;

void terrain_ridge(const Scenery *scenery, const Ridge *ridge);
/* A row of them along a ridge. */
void terrain_pines(const Scenery *scenery, const Ridge *ridge, double height);
/* Below a level, mirrors what is above it. */
void terrain_lake(const Scenery *scenery, double level, Colour water);

typedef struct {
    Vec root;     /* in pixels */
    double angle; /* in radians, clockwise from upright */
    double length, radius;
    int forks;
    int seed;
    Colour colour;
} Branch;

/* A tree, or a coral. */
void terrain_branch(const Scenery *scenery, Branch branch);

#endif
