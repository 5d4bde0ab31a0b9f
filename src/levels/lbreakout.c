#include "levels/lbreakout.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "levels/pickup.h"

enum { COLUMNS = 14, ROWS = 18, NAME_CHARACTERS_MAX = 30 };

/* LBreakout's field at three quarters of its size, which gives its bricks the pitch of ours. */
static const Field FIELD = {.width = 420, .height = 330, .paddle_y = 315};
static const Layout LAYOUT = {.width = 30, .height = 15};

/* As in LBreakout, a character that is in neither table means that nothing is there. */
static const Brick BRICKS[UCHAR_MAX + 1] = {
    ['E'] = {BRICK_UNBREAKABLE, 1, BRICK_BLUE, 0}, ['#'] = {BRICK_WALL, 1, BRICK_CHARCOAL, 0},
    ['@'] = {BRICK_BUMPER, 1, BRICK_TAN, 0},       ['a'] = {BRICK_PLAIN, 1, BRICK_SLATE, 0},
    ['b'] = {BRICK_PLAIN, 2, BRICK_SLATE, 0},      ['c'] = {BRICK_PLAIN, 3, BRICK_SLATE, 0},
    ['v'] = {BRICK_HIDDEN, 3, BRICK_SLATE, 0},     ['x'] = {BRICK_HEALING, 1, BRICK_GREEN, 0},
    ['y'] = {BRICK_HEALING, 2, BRICK_GREEN, 0},    ['z'] = {BRICK_HEALING, 3, BRICK_GREEN, 0},
    ['d'] = {BRICK_PLAIN, 1, BRICK_RED, 0},        ['e'] = {BRICK_PLAIN, 1, BRICK_ORANGE, 0},
    ['f'] = {BRICK_PLAIN, 1, BRICK_GREEN, 0},      ['g'] = {BRICK_PLAIN, 1, BRICK_BLUE, 0},
    ['h'] = {BRICK_PLAIN, 1, BRICK_YELLOW, 0},     ['i'] = {BRICK_PLAIN, 1, BRICK_MAGENTA, 0},
    ['j'] = {BRICK_PLAIN, 1, BRICK_WHITE, 0},      ['k'] = {BRICK_PLAIN, 1, BRICK_CHARCOAL, 0},
    ['*'] = {BRICK_EXPLOSIVE, 1, BRICK_RED, 0},    ['!'] = {BRICK_GROWING, 1, BRICK_CYAN, 0},
};

static const uint8_t BONUSES[UCHAR_MAX + 1] = {
    ['0'] = PICKUP_POINTS, ['1'] = PICKUP_POINTS, ['2'] = PICKUP_POINTS, ['3'] = PICKUP_POINTS,
    ['4'] = PICKUP_POINTS, ['5'] = PICKUP_POINTS, ['g'] = PICKUP_POINTS, ['j'] = PICKUP_POINTS,
    ['+'] = PICKUP_WIDE,   ['}'] = PICKUP_WIDE,   ['l'] = PICKUP_LIFE,   ['s'] = PICKUP_GLUE,
    ['m'] = PICKUP_PIERCE, ['b'] = PICKUP_MULTI,  ['?'] = PICKUP_MULTI,  ['w'] = PICKUP_FLOOR,
    ['p'] = PICKUP_LASER,  ['<'] = PICKUP_SLOW,   ['*'] = PICKUP_BLAST,  ['-'] = PICKUP_NARROW,
    ['f'] = PICKUP_NARROW, ['~'] = PICKUP_NARROW, ['>'] = PICKUP_FAST,   ['c'] = PICKUP_FAST,
};

typedef struct {
    char *rest;
    char *line;
    int line_number;
    Error *error;
} Reader;

static bool begins_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool lbreakout_recognises(const char *text, bool is_named_lvl)
{
    if (is_named_lvl)
        return strstr(text, "\nBricks:") && strstr(text, "\nBonus:");
    return begins_with(text_skip_spaces(text), "Version:") || strstr(text, "\nBricks:");
}

static bool next_line(Reader *reader, const char *expected)
{
    reader->line_number++;
    reader->line = text_take_line(&reader->rest);
    return reader->line ||
           FAIL(reader->error, "the file ends where %s should be; complete the level", expected);
}

static bool read_keyword(Reader *reader, const char *keyword)
{
    return next_line(reader, keyword) &&
           (begins_with(text_skip_spaces(reader->line), keyword) ||
            FAIL(reader->error,
                 "this line should be '%s'; a level has exactly 41 lines, with no "
                 "blank line before the next",
                 keyword));
}

static bool read_name(Reader *reader, char **name)
{
    if (!next_line(reader, "a name"))
        return false;
    const char *end = reader->line;
    for (int i = 0; i < NAME_CHARACTERS_MAX && *end; i++)
        text_next(&end);
    reader->line[end - reader->line] = '\0';
    text_replace(name, text_trim(reader->line));
    return true;
}

static bool read_rows(Reader *reader, const char *keyword, const char *rows[ROWS])
{
    if (!read_keyword(reader, keyword))
        return false;
    for (int row = 0; row < ROWS; row++) {
        if (!next_line(reader, "a row"))
            return false;
        if (strnlen(reader->line, COLUMNS) < COLUMNS)
            return FAIL(reader->error,
                        "this row is too short; each of the %d needs %d characters, "
                        "with . for an empty place",
                        ROWS, COLUMNS);
        rows[row] = reader->line;
    }
    return true;
}

static Brick brick_from(unsigned char brick_code, unsigned char bonus_code)
{
    const bool grown = brick_code >= 'F' && brick_code <= 'K';
    Brick brick = BRICKS[grown ? brick_code - 'A' + 'a' : brick_code];
    brick.pickup = BONUSES[bonus_code];
    return brick;
}

static bool read_level(Reader *reader, Pack *pack)
{
    Level *const level = pack_insert(pack, pack->count, level_new());
    level->line = reader->line_number;
    const char *bricks[ROWS];
    const char *bonuses[ROWS];
    if (!read_name(reader, &level->author) || !read_name(reader, &level->title) ||
        !read_rows(reader, "Bricks:", bricks) || !read_rows(reader, "Bonus:", bonuses))
        return false;

    Grid grid = {.field = FIELD, .layout = LAYOUT, .columns = COLUMNS, .rows = ROWS};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            grid.bricks[grid_place(&grid, column, row)] =
                brick_from((unsigned char)bricks[row][column], (unsigned char)bonuses[row][column]);
    grid_trim_rows(&grid);
    level_set_grid(level, &grid);
    return true;
}

/* After a mistake, goes on to the line that begins the next level. False if there is none. */
static bool find_level(Reader *reader)
{
    while (reader->line && !begins_with(text_skip_spaces(reader->line), "Level:"))
        next_line(reader, "Level:");
    return reader->line;
}

bool lbreakout_read(const char *text, Pack *pack, Findings *findings)
{
    Error error;
    char *const copy = text_copy(text);
    Reader reader = {.rest = copy, .error = &error};
    if (begins_with(text_skip_spaces(text), "Version:"))
        next_line(&reader, "Version:");
    bool is_whole = true;
    for (bool is_at_level = false;
         is_at_level || pack->count == 0 || *text_skip_spaces(reader.rest);) {
        const bool is_full = pack->count == PACK_LEVELS_MAX;
        const bool read = (is_at_level || read_keyword(&reader, "Level:")) &&
                          (is_full ? FAIL(&error, "more than the limit of %d levels; split the set",
                                          PACK_LEVELS_MAX)
                                   : read_level(&reader, pack));
        is_at_level = !read;
        if (read)
            continue;
        is_whole = false;
        findings_add_mistake(findings, reader.line_number, 1, error.message);
        if (is_full || !find_level(&reader))
            break;
    }
    free(copy);
    if (is_whole)
        text_replace(&pack->author, pack->levels[0].author);
    return is_whole;
}
