/* The pictures that sprites.c paints.
 *
 * A sprite has three forms. Ovals suit a large one; a small one needs each pixel placed; and in
 * ASCII, line art beats both. The first two name their colours by letter:
 *
 *   e d b l g   the sprite's own hue, from deep to glint     w k   the eye's white and pupil
 *   o O         the beak     v   leaves                      B Y   flat green and yellow */
#ifndef SCENES_SPRITE_SHAPES_H
#define SCENES_SPRITE_SHAPES_H

#include <stdint.h>

typedef enum { WING_UP, WING_LEVEL, WING_DOWN, WING_COUNT } Wing;

enum { SMALL_WIDTH = 8, SMALL_HEIGHT = 6, ART_ROWS = 3, OVAL_LAYERS = 2 };

typedef struct {
    char colour;
    uint8_t left, top, width, height; /* in hundredths of the rect */
} Oval;

typedef struct {
    const Oval *ovals[OVAL_LAYERS]; /* back to front; each list ends with {0} */
    const char *pixels[SMALL_HEIGHT];
    const char *const *art;
} Sprite;

extern const Sprite SPRITE_BIRDS[WING_COUNT], SPRITE_FLAT_BIRD;
extern const Sprite SPRITE_BERRY, SPRITE_FLAT_BERRY;
extern const char *const SPRITE_GOLDEN_BERRY_ART[ART_ROWS];

#endif
