#include "scenes/bird/sprite_shapes.h"

/* clang-format off */

static const Part BIRD[] = {
    {PART_TRIANGLE, 'd', {{30, 42}, {-2, 26}, {24, 72}}},  /* tail */
    {PART_TRIANGLE, 'b', {{30, 46}, {-4, 52}, {26, 76}}},
    {PART_FEATHER,  'b', {{54, 10}, {42, -2}, {4, 0}}},    /* crest */
    {PART_OVAL,     'e', {{50, 52}, {74, 98}}},            /* shadow, body and crown */
    {PART_OVAL,     'b', {{51, 47}, {71, 88}}},
    {PART_OVAL,     'l', {{54, 24}, {40, 32}}},
    {PART_OVAL,     'c', {{58, 73}, {44, 38}}},            /* breast */
    {PART_TRIANGLE, 'O', {{76, 52}, {99, 56}, {76, 72}}},  /* beak */
    {PART_TRIANGLE, 'o', {{77, 34}, {108, 52}, {75, 60}}},
    {PART_EYE,      'w', {{66, 35}, {35, 35}}}, {0},
};
/* It is spread upwards from the shoulder, which is at y 50. */
const Part SPRITE_WING[] = {
    {PART_FEATHER, 'e', {{36, 52}, {10, 26}, {12, 0}}},
    {PART_FEATHER, 'e', {{38, 52}, {20, 0}, {13, 0}}},
    {PART_FEATHER, 'd', {{34, 50}, {9, 24}, {8, 0}}},
    {PART_FEATHER, 'd', {{38, 48}, {20, -2}, {9, 0}}},
    {PART_FEATHER, 'l', {{40, 44}, {24, -2}, {4, 0}}}, {0},
};
static const Part FLAT_BIRD[] = {
    {PART_OVAL, 'B', {{17, 55}, {34, 30}}}, {PART_OVAL, 'B', {{49, 50}, {74, 96}}},
    {PART_OVAL, 'Y', {{87, 57}, {26, 22}}}, {PART_EYE,  'w', {{66, 32}, {28, 28}}}, {0},
};

static const char *const RISING_ART[ART_ROWS] = {
    "\\\\ .--. ",
    " \\\\   o>",
    "='-__.' ",
};
static const char *const GLIDING_ART[ART_ROWS] = {
    "  .---. ",
    "===)  o>",
    " '-__.' ",
};
static const char *const BEATING_ART[ART_ROWS] = {
    "  .---. ",
    "=(//  o>",
    " //__.' ",
};

const Sprite SPRITE_BIRDS[WING_COUNT] = {
    [WING_UP] = {
        BIRD,
        (const char *const[SMALL_HEIGHT]){
         ".d.llb..",
         ".ddbwkb.",
         ".ddbwwoo",
         "dbbbbbO.",
         ".bbccc..",
         "..ddd..."},
        RISING_ART,
    },
    [WING_LEVEL] = {
        BIRD,
        (const char *const[SMALL_HEIGHT]){
         "..lllb..",
         ".bbbwkb.",
         "dbbbwwoo",
         "eeeebbO.",
         ".bbccc..",
         "..ddd..."},
        GLIDING_ART,
    },
    [WING_DOWN] = {
        BIRD,
        (const char *const[SMALL_HEIGHT]){
         "..lllb..",
         ".bbbwkb.",
         "dbbbwwoo",
         "dbeebbO.",
         ".eeccc..",
         ".e.dd..."},
        BEATING_ART,
    },
};

const Sprite SPRITE_FLAT_BIRD = {
    FLAT_BIRD,
    (const char *const[SMALL_HEIGHT]){
     "..BBBB..",
     "..BBBBB.",
     "BBBBB.B.",
     "BBBBBBYY",
     "..BBBBB.",
     "..BBBB.."},
    GLIDING_ART,
};

static const Part BERRY[] = {
    {PART_OVAL,     'd', {{47, 53}, {96, 102}}},            /* from shadow to shine */
    {PART_OVAL,     'b', {{44, 49}, {84, 88}}},
    {PART_OVAL,     'l', {{31, 36}, {28, 28}}},
    {PART_OVAL,     's', {{29, 34}, {17, 17}}},
    {PART_FEATHER,  'v', {{50, 16}, {44, 0}, {4, 0}}},     /* stalk and leaf */
    {PART_TRIANGLE, 'v', {{48, 14}, {104, 8}, {76, 30}}},
    {PART_TRIANGLE, 'V', {{48, 15}, {72, -6}, {104, 9}}}, {0},
};
static const Part FLAT_BERRY[] = {
    {PART_OVAL, 'b', {{48, 56}, {96, 88}}}, {PART_OVAL, 'v', {{52, 9}, {40, 18}}}, {0},
};

static const char *const BERRY_ART[ART_ROWS] = {
    " _\\\\//_ ",
    "(::::::)",
    " '-::-' ",
};
static const char *const GOLDEN_BERRY_ART[ART_ROWS] = {
    " _\\\\//_ ",
    "($$$$$$)",
    " '-$$-' ",
};

static const char *const BERRY_PIXELS[SMALL_HEIGHT] = {
    "..bvVV.",
    ".lbbbb.",
    "lsbbbbd",
    "bbbbbbd",
    ".bbbbd.",
    "..ddd..",
};

const Sprite SPRITE_BERRY = {BERRY, BERRY_PIXELS, BERRY_ART};
const Sprite SPRITE_GOLDEN_BERRY = {BERRY, BERRY_PIXELS, GOLDEN_BERRY_ART};

const Sprite SPRITE_FLAT_BERRY = {
    FLAT_BERRY,
    (const char *const[SMALL_HEIGHT]){
     "...vv..",
     ".bbbbb.",
     "bbbbbbb",
     "bbbbbbb",
     ".bbbbb.",
     "..bbb.."},
    BERRY_ART,
};

/* clang-format on */
