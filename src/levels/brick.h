/* What one place in a level's grid can hold. */
#ifndef LEVELS_BRICK_H
#define LEVELS_BRICK_H

#include <stdbool.h>
#include <stdint.h>

#include "levels/pickup.h"

typedef enum {
    BRICK_NONE,
    BRICK_PLAIN,
    BRICK_EXPLOSIVE,
    BRICK_HEALING,
    BRICK_HIDDEN,
    BRICK_GROWING,
    BRICK_WALL,   /* only a piercing ball breaks it */
    BRICK_BUMPER, /* a wall that rebounds at random */
    BRICK_UNBREAKABLE,
    BRICK_KIND_COUNT
} BrickKind;

typedef enum {
    BRICK_RED,
    BRICK_ORANGE,
    BRICK_YELLOW,
    BRICK_GREEN,
    BRICK_CYAN,
    BRICK_BLUE,
    BRICK_MAGENTA,
    BRICK_WHITE,
    BRICK_SLATE,
    BRICK_CHARCOAL,
    BRICK_TAN,
    BRICK_COLOUR_COUNT
} BrickColour;

enum { BRICK_HITS_MAX = 3 };

typedef struct {
    uint8_t kind;   /* BrickKind */
    uint8_t hits;   /* left to take: 1 to BRICK_HITS_MAX */
    uint8_t colour; /* BrickColour */
    uint8_t pickup; /* Pickup; in an empty place it waits for a brick to grow there */
} Brick;

typedef struct {
    const char *name;
    char prefix; /* in a level file */
    bool has_strength;
} BrickType;

extern const BrickType BRICK_TYPES[BRICK_KIND_COUNT];
/* Each colour's letter in a level file, and its name. */
extern const char BRICK_COLOUR_LETTERS[BRICK_COLOUR_COUNT + 1];
extern const char *const BRICK_COLOUR_NAMES[BRICK_COLOUR_COUNT];

static inline bool brick_is_vacant(Brick brick)
{
    return brick.kind == BRICK_NONE && brick.pickup == PICKUP_NONE;
}

/* A level is cleared when no breakable brick is left. */
static inline bool brick_is_breakable(Brick brick)
{
    return brick.kind != BRICK_NONE && brick.kind < BRICK_WALL;
}

/* It is there, and no ball will ever clear it away. */
static inline bool brick_is_permanent(Brick brick)
{
    return brick.kind != BRICK_NONE && !brick_is_breakable(brick);
}

static inline bool brick_is_healing(Brick brick)
{
    return brick.kind == BRICK_HEALING && brick.hits < BRICK_HITS_MAX;
}

static inline bool brick_is_pierceable(Brick brick)
{
    return brick.kind != BRICK_NONE && brick.kind != BRICK_UNBREAKABLE;
}

#endif
