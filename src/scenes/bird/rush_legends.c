#include "scenes/bird/rush_legends.h"

#include <stdio.h>

#include "base/memory.h"
#include "games/rush/milestones.h"

enum { NAME_COLUMNS = 9 };

static void paint_line(Canvas *canvas, Area area, int row, const char *name, Hue hue,
                       const char *text)
{
    canvas_text(canvas, area.column, area.row + row, name,
                (Pen){hue_shade(hue, SHADE_LIGHT), COLOUR_CLEAR});
    canvas_text(canvas, area.column + NAME_COLUMNS, area.row + row, text, PEN_TEXT);
}

static void paint_course(Canvas *canvas, Area area, int spacing)
{
    static const struct {
        const char *name;
        Hue hue;
        const char *text;
    } LINES[] = {
        {"Brambles", HUE_GREEN, "fly through the gap"},
        {"Pillars", HUE_TAN, "their gap slides"},
        {"Wasps", HUE_ORANGE, "fast: go over or under"},
        {"Clouds", HUE_SLATE, "long: hold your height"},
        {"Berries", HUE_RED, "3 in a row multiply points"},
        {"Golden", HUE_YELLOW, "worth five red berries"},
        {"Shield", HUE_CYAN, "takes one hit for you"},
        {"Magnet", HUE_MAGENTA, "draws berries to you"},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++)
        paint_line(canvas, area, spacing * i, LINES[i].name, LINES[i].hue, LINES[i].text);
    char text[64];
    snprintf(text, sizeof text, "%d, %d, %d and %d m", MEDALS[MEDAL_BRONZE].metres,
             MEDALS[MEDAL_SILVER].metres, MEDALS[MEDAL_GOLD].metres, MEDALS[MEDAL_PLATINUM].metres);
    paint_line(canvas, area, spacing * COUNT_OF(LINES), "Medals", HUE_WHITE, text);
}

const Legend RUSH_LEGENDS[] = {{.title = "rush", .paint = paint_course}, {0}};

static const char RACE_RULES[] = "All fly one course, with three lives each. Birds never collide.\n"
                                 "Yours is the one in front.\n"
                                 "Of two that fall together, the higher score wins.";

const Legend RACE_LEGENDS[] = {
    {.title = "rules", .rules = RACE_RULES}, {.title = "rush", .paint = paint_course}, {0}};
