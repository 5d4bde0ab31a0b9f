#include "scenes/sprite_shapes.h"

/* clang-format off */

static const Oval BIRD_BODY[] = {
    {'d',  0, 38, 30, 20}, {'d',  0, 54, 30, 18},      /* tail */
    {'e', 12,  4, 74, 96}, {'b', 15,  4, 70, 88},      /* outline and body */
    {'l', 36,  8, 36, 26}, {'g', 40, 58, 40, 32},      /* crown and belly */
    {'w', 54, 14, 25, 36}, {'k', 66, 24, 10, 18},      /* eye */
    {'o', 72, 46, 28, 16}, {'O', 72, 59, 22, 12}, {0}, /* beak */
};
static const Oval RAISED_WING[]  = {{'e', 12,  0, 32, 60}, {'d', 16,  4, 24, 48}, {0}};
static const Oval LEVEL_WING[]   = {{'e',  6, 38, 46, 34}, {'d',  9, 40, 39, 26}, {0}};
static const Oval LOWERED_WING[] = {{'e', 14, 46, 32, 54}, {'d', 18, 48, 24, 44}, {0}};
static const Oval FLAT_BIRD[] = {
    {'B',  0, 40, 34, 30}, {'B', 12,  2, 74, 96},
    {'w', 56, 18, 20, 28}, {'k', 65, 24,  9, 16}, {'Y', 74, 46, 26, 22}, {0},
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
        {BIRD_BODY, RAISED_WING},
        {".d.llb..",
         ".ddbwkb.",
         ".ddbwwoo",
         "dbbbbbO.",
         ".bbggg..",
         "..ddd..."},
        RISING_ART,
    },
    [WING_LEVEL] = {
        {BIRD_BODY, LEVEL_WING},
        {"..lllb..",
         ".bbbwkb.",
         "dbbbwwoo",
         "eeeebbO.",
         ".bbggg..",
         "..ddd..."},
        GLIDING_ART,
    },
    [WING_DOWN] = {
        {BIRD_BODY, LOWERED_WING},
        {"..lllb..",
         ".bbbwkb.",
         "dbbbwwoo",
         "dbeebbO.",
         ".eeggg..",
         ".e.dd..."},
        BEATING_ART,
    },
};

const Sprite SPRITE_FLAT_BIRD = {
    {FLAT_BIRD},
    {"..BBBB..",
     "..BBBBB.",
     "BBBBB.B.",
     "BBBBBBYY",
     "..BBBBB.",
     "..BBBB.."},
    GLIDING_ART,
};

static const Oval BERRY[] = {
    {'d',  3, 16, 94, 62}, {'d', 22, 40, 56, 60},   /* shadow */
    {'b',  5, 16, 82, 56}, {'b', 25, 40, 44, 52}, {'l', 15, 30, 18, 16}, /* flesh and shine */
    {'g', 42, 46,  4,  4}, {'g', 68, 40,  4,  4}, {'g', 26, 58,  4,  4}, /* seeds */
    {'g', 58, 62,  4,  4}, {'g', 42, 76,  4,  4}, {0},
};
static const Oval FLAT_BERRY[] = {{'b',  3, 16, 94, 62}, {'b', 22, 40, 56, 60}, {0}};
static const Oval LEAVES[] = {
    {'v', 18,  8, 34, 18}, {'v', 48,  8, 34, 18}, {'v', 44,  0, 12, 34}, {0},
};

static const char *const BERRY_ART[ART_ROWS] = {
    " _\\\\//_ ",
    "(::::::)",
    " '-::-' ",
};
const char *const SPRITE_GOLDEN_BERRY_ART[ART_ROWS] = {
    " _\\\\//_ ",
    "($$$$$$)",
    " '-$$-' ",
};

const Sprite SPRITE_BERRY = {
    {BERRY, LEAVES},
    {"..vvvv..",
     ".bbvvbb.",
     "blbbbbbd",
     "bbbbbgbd",
     ".bbgbbd.",
     "...bd..."},
    BERRY_ART,
};

const Sprite SPRITE_FLAT_BERRY = {
    {FLAT_BERRY, LEAVES},
    {"...vv...",
     ".bbbbbb.",
     "bbbbbbbb",
     "bbbbbbbb",
     ".bbbbbb.",
     "..bbbb.."},
    BERRY_ART,
};

/* clang-format on */
