#include "scenes/breakout_legends.h"

#include "base/memory.h"
#include "core/game.h"
#include "scenes/brick_art.h"
#include "scenes/pickup_art.h"

static void paint_pickups(Canvas *canvas, Area area, int spacing)
{
    const int width = area.columns >= 46 ? 8 : 3;
    for (int i = 0; i < PICKUP_COUNT - 1; i++) {
        const Pickup pickup = (Pickup)(i + 1);
        const int column = area.column + i / 6 * area.columns / 2;
        const int row = area.row + spacing * (1 + i % 6);
        pickup_art_paint_label(canvas, column, row, width, pickup);
        canvas_text(canvas, column + width + 1, row, PICKUPS[pickup].effect, PEN_TEXT);
    }
    canvas_text(canvas, area.column, area.row + spacing * 8, "Dodge the ones marked with !",
                PEN_FAINT);
    canvas_text(canvas, area.column, area.row + spacing * 9, "Quick hits multiply the score.",
                PEN_FAINT);
}

static void paint_bricks(Canvas *canvas, Area area, int spacing)
{
    static const struct {
        Brick brick;
        const char *text;
    } BRICKS[] = {
        {{BRICK_PLAIN, 1, BRICK_BLUE, 0}, "one hit"},
        {{BRICK_PLAIN, 2, BRICK_BLUE, 0}, "two hits"},
        {{BRICK_PLAIN, 3, BRICK_BLUE, 0}, "three hits"},
        {{BRICK_EXPLOSIVE, 1, BRICK_RED, 0}, "explodes, and sets others off"},
        {{BRICK_HEALING, 2, BRICK_GREEN, 0}, "heals unless you are quick"},
        {{BRICK_GROWING, 1, BRICK_CYAN, 0}, "grows new bricks as it breaks"},
        {{BRICK_WALL, 1, BRICK_SLATE, 0}, "only a piercing ball breaks it"},
        {{BRICK_BUMPER, 1, BRICK_TAN, 0}, "a wall that rebounds at random"},
        {{BRICK_UNBREAKABLE, 1, BRICK_MAGENTA, 0}, "nothing breaks it"},
    };
    for (int i = 0; i < COUNT_OF(BRICKS); i++) {
        brick_art_paint_sample(canvas, area.column, area.row + spacing * i, BRICKS[i].brick);
        canvas_text(canvas, area.column + 6, area.row + spacing * i, BRICKS[i].text, PEN_TEXT);
    }
    canvas_text(canvas, area.column + 6, area.row + spacing * COUNT_OF(BRICKS),
                "and some hide until hit", PEN_FAINT);
}

static void paint_levels(Canvas *canvas, Area area, int spacing)
{
    static const char *const LINES[] = {
        "★ Clear the level, or beat its boss.",
        "★ Lose no life in it.",
        "★ Finish under its par time.",
        "",
        "Red bolts narrow the paddle.",
        "Portals pass the ball to their twin.",
        "",
        "Lightning takes the last few bricks,",
        "and any out of reach, for no points.",
        "It comes only while you steer.",
    };
    for (int i = 0; i < COUNT_OF(LINES); i++)
        canvas_text(canvas, area.column, area.row + spacing * i, LINES[i],
                    i < STARS_PER_LEVEL ? PEN_HEADING : PEN_TEXT);
}

const Legend BREAKOUT_LEGENDS[] = {
    {.title = "rules",
     .rules = "Keep a ball in play with the paddle.\nIts ends send the ball sideways.\nA cleared "
              "level gives a lost life back."},
    {.title = "pickups", .paint = paint_pickups},
    {.title = "bricks", .paint = paint_bricks},
    {.title = "stars and lightning", .paint = paint_levels},
    {0}};
