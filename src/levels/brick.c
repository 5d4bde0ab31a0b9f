#include "levels/brick.h"

const BrickType BRICK_TYPES[BRICK_KIND_COUNT] = {
    [BRICK_NONE] = {"empty", '\0', false},
    [BRICK_PLAIN] = {"plain", '\0', true},
    [BRICK_EXPLOSIVE] = {"explosive", '*', false},
    [BRICK_HEALING] = {"healing", '+', true},
    [BRICK_HIDDEN] = {"hidden", '?', true},
    [BRICK_GROWING] = {"growing", '&', false},
    [BRICK_WALL] = {"wall", '=', false},
    [BRICK_BUMPER] = {"bumper", '~', false},
    [BRICK_UNBREAKABLE] = {"unbreakable", '!', false},
};

const char BRICK_COLOUR_LETTERS[BRICK_COLOUR_COUNT + 1] = "ROYGCBMWSKT";

const char *const BRICK_COLOUR_NAMES[BRICK_COLOUR_COUNT] = {
    "red",     "orange", "yellow", "green",    "cyan", "blue",
    "magenta", "white",  "slate",  "charcoal", "tan",
};
