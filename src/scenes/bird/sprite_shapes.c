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

const Sprite SPRITE_WASP = {
    (const Part[]){
     {PART_FEATHER,  'w', {{38, 40}, {44, 8}, {9, 0}}},     /* wings */
     {PART_FEATHER,  'w', {{44, 42}, {70, 12}, {9, 0}}},
     {PART_TRIANGLE, 'w', {{84, 58}, {108, 84}, {80, 80}}}, /* sting */
     {PART_FEATHER,  'e', {{30, 70}, {22, 96}, {3, 0}}},    /* legs */
     {PART_FEATHER,  'e', {{38, 70}, {38, 98}, {3, 0}}},
     {PART_OVAL,     'o', {{60, 64}, {64, 54}}},            /* body and stripes */
     {PART_OVAL,     'k', {{51, 64}, {11, 52}}},
     {PART_OVAL,     'k', {{72, 64}, {11, 50}}},
     {PART_OVAL,     'b', {{17, 58}, {34, 44}}},            /* head */
     {PART_OVAL,     'k', {{12, 53}, {12, 18}}}, {0}},
    (const char *const[SMALL_HEIGHT]){
     "..ww.ww.",
     "...www..",
     "bbokoko.",
     "kbokokow",
     "bbokoko.",
     "..b.b..."},
    (const char *const[ART_ROWS]){
     "  \\\\//  ",
     "<8)|||>-",
     "  /  \\  "},
};

const Sprite SPRITE_SHIELD = {
    (const Part[]){
     {PART_TRIANGLE, 'E', {{8, 0}, {92, 0}, {50, 104}}},    /* rim */
     {PART_OVAL,     'E', {{50, 42}, {80, 84}}},
     {PART_TRIANGLE, 'b', {{20, 10}, {80, 10}, {50, 90}}},
     {PART_OVAL,     'b', {{50, 43}, {62, 66}}},
     {PART_FEATHER,  'w', {{50, 24}, {50, 64}, {5, 0}}},    /* cross */
     {PART_FEATHER,  'w', {{35, 40}, {65, 40}, {5, 0}}}, {0}},
    (const char *const[SMALL_HEIGHT]){
     "dddddddd",
     "dbbwwbbd",
     "dbwwwwbd",
     "dbbwwbbd",
     ".ddbbdd.",
     "...dd..."},
    (const char *const[ART_ROWS]){
     "|\"\"\"\"\"\"|",
     "|SHIELD|",
     " \\____/ "},
};

const Sprite SPRITE_MAGNET = {
    (const Part[]){
     {PART_FEATHER, 'b', {{22, 16}, {22, 62}, {14, 0}}},
     {PART_FEATHER, 'b', {{78, 16}, {78, 62}, {14, 0}}},
     {PART_FEATHER, 'b', {{22, 62}, {38, 85}, {14, 0}}},
     {PART_FEATHER, 'b', {{78, 62}, {62, 85}, {14, 0}}},
     {PART_FEATHER, 'b', {{38, 85}, {62, 85}, {14, 0}}},
     {PART_FEATHER, 'w', {{22, 14}, {22, 20}, {14, 0}}},    /* poles */
     {PART_FEATHER, 'w', {{78, 14}, {78, 20}, {14, 0}}}, {0}},
    (const char *const[SMALL_HEIGHT]){
     "ww....ww",
     "ww....ww",
     "bb....bb",
     "bb....bb",
     "bbbbbbbb",
     ".bbbbbb."},
    (const char *const[ART_ROWS]){
     "[]    []",
     "||    ||",
     "\\MAGNET/"},
};

/* clang-format on */
