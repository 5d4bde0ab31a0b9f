/* A shape that is known by its height at each point, as a hill or a cloud is. */
#ifndef SCENES_BIRD_SILHOUETTE_H
#define SCENES_BIRD_SILHOUETTE_H

#include "draw/canvas.h"
#include "scenes/bird/sky.h"

/* A height from 0 to 1, so far along. */
typedef double Outline(double along);

/* All that lies between an outline and a level foot, in pixels. */
typedef struct {
    Outline *outline;
    double origin, length; /* the x where the outline is 0 along, and how far on it is 1 along */
    int foot;
    double rise;
    const Shading *shading; /* which is spread over the rise */
    double opacity;
} Silhouette;

/* Paints those columns of it. A colour depends only on its height, so that as the shape moves
 * sideways nothing changes but its outline. */
void silhouette_paint(Canvas *canvas, const Silhouette *shape, int first, int end);

#endif
