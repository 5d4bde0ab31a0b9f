/* The pictures that sprites.c paints.
 *
 * A sprite has three forms. Shapes suit most; a small one in whole pixels needs each pixel placed;
 * and in ASCII, line art beats both. The first two name their colours by letter:
 *
 *   E d b l   the sprite's own hue, from deep to light    e   deep, or a gap without shades
 *   w k       the eye's white and pupil    o O   the beak    c   the breast    s   shine
 *   v V       leaves                       B Y   flat green and yellow */
#ifndef SCENES_BIRD_SPRITE_SHAPES_H
#define SCENES_BIRD_SPRITE_SHAPES_H

#include "core/geometry.h"

typedef enum { WING_UP, WING_LEVEL, WING_DOWN, WING_COUNT } Wing;

enum { SMALL_WIDTH = 8, SMALL_HEIGHT = 6, ART_ROWS = 3 };

typedef enum {
    PART_END,
    PART_OVAL,     /* its centre and size */
    PART_EYE,      /* the same; it is round, by its height */
    PART_FEATHER,  /* its two ends, and its radius as x */
    PART_TRIANGLE, /* its corners */
} PartKind;

typedef struct {
    PartKind kind;
    char colour;
    Vec points[3]; /* in hundredths of the sprite's box */
} Part;

typedef struct {
    const Part *parts; /* back to front */
    const char *const *pixels;
    const char *const *art;
} Sprite;

extern const Sprite SPRITE_BIRDS[WING_COUNT], SPRITE_FLAT_BIRD;
extern const Part SPRITE_WING[];
extern const Sprite SPRITE_BERRY, SPRITE_GOLDEN_BERRY, SPRITE_FLAT_BERRY;
extern const Sprite SPRITE_WASP, SPRITE_SHIELD, SPRITE_MAGNET;

#endif
