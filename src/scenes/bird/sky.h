/* The times of day that the bird flies through. landscape.c paints them. */
#ifndef SCENES_BIRD_SKY_H
#define SCENES_BIRD_SKY_H

#include "core/geometry.h"
#include "draw/colour.h"

typedef enum { HOUR_DAY, HOUR_SUNSET, HOUR_NIGHT, HOUR_STORM, HOUR_DAWN, HOUR_COUNT } Hour;
typedef enum { RIDGE_PEAKS, RIDGE_HILLS, RIDGE_FOREST, RIDGE_COUNT } Ridge; /* far to near */

enum { SKY_STOPS = 6 };

/* A gradient, and the one colour that stands for it where there are only 256. */
typedef struct {
    Colour top, bottom, plain;
} Shading;

/* The sun or the moon. So that neither passes for a berry, it is much larger, or is not round. */
typedef struct {
    Vec centre;      /* in shares of the room */
    double radius;   /* as a share of its shorter side; 0 where it is hidden */
    double softness; /* the share of the radius over which the edge fades */
    bool is_crescent;
    Shading disc;
    Colour halo;
} Orb;

typedef struct {
    Colour air[SKY_STOPS];   /* from the top down to the horizon */
    Colour bands[SKY_STOPS]; /* the same in 256 colours */
    Colour flat;             /* all of the sky while effects are off */
    Orb orb;
    double starlight; /* from 0 to 1 */
    Shading clouds;
    Shading ridges[RIDGE_COUNT];
} Sky;

extern const Sky SKIES[HOUR_COUNT];

#endif
