#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl.h"
#include "levels/lvl_movers.h"
#include "levels/lvl_tokens.h"

enum { PITCH_MIN = 8 };

typedef struct {
    Pack *pack;
    Error *error;
    int line_number;
    const char *line;
    const char *at; /* within the line: what is read next, and so where a fault is */

    /* The comments read since the last level ended. The first `claimed` bytes stand before or
     * among the open level's lines; any after them introduce the next level. */
    char *comments;
    size_t comments_length, claimed;

    Level *level; /* the open one, whose bricks are still in `grid` */
    int level_line;
    bool in_heading; /* neither numbers nor bricks have come yet */
    bool may_be_empty;
    int column, row;
    int columns; /* in the longest row so far */
    Grid grid;   /* as wide as can be, until the level ends */
    Movers movers;
} Reader;

static void take_claimed_comments(Reader *reader, char **owner)
{
    char *const joined = text_format("%s%.*s", *owner, (int)reader->claimed, reader->comments);
    free(*owner);
    *owner = joined;
    reader->comments_length -= reader->claimed;
    memmove(reader->comments, reader->comments + reader->claimed, reader->comments_length);
    reader->claimed = 0;
}

static bool close_level(Reader *reader)
{
    Level *const level = reader->level;
    take_claimed_comments(reader, level ? &level->comments : &reader->pack->comments);
    if (!level)
        return true;
    const bool fits = lvl_movers_finish(&reader->movers, &reader->grid.field, reader->error);
    level_set_movers(level, &reader->movers);
    const int side_min = level_has_boss(level) ? 1 : 0; /* it can be played, so it needs a grid */
    grid_resize(&reader->grid, max_int(reader->columns, side_min),
                max_int(reader->grid.rows, side_min));
    level_set_grid(level, &reader->grid);
    if (fits && (reader->may_be_empty || level_is_playable(level)))
        return true;
    reader->line_number = reader->level_line;
    reader->at = reader->line;
    return fits && FAIL(reader->error, "level %d has nothing to break; give it a brick such as R",
                        reader->pack->count);
}

static bool open_level(Reader *reader)
{
    if (!close_level(reader))
        return false;
    if (reader->pack->count == PACK_LEVELS_MAX)
        return FAIL(reader->error, "more than the limit of %d levels; split the pack",
                    PACK_LEVELS_MAX);
    reader->level = pack_insert(reader->pack, reader->pack->count, level_new());
    reader->level_line = reader->line_number;
    reader->in_heading = true;
    reader->may_be_empty = false;
    reader->movers.slide_count = reader->movers.portal_count = reader->movers.creature_count = 0;
    reader->column = reader->row = reader->columns = 0;
    reader->grid =
        (Grid){.field = FIELD_DEFAULT, .layout = LAYOUT_DEFAULT, .columns = GRID_SIDE_MAX};
    return true;
}

static bool put_brick(Reader *reader, Brick brick)
{
    Grid *const grid = &reader->grid;
    const int column = reader->column++;
    const int row = reader->row;
    const bool column_fits = column < grid_columns_fitting(grid);
    const bool row_fits = row < grid_rows_fitting(grid);
    if (column_fits && row_fits) {
        grid->bricks[grid_place(grid, column, row)] = brick;
        reader->columns = max_int(reader->columns, column + 1);
        grid->rows = row + 1;
        return true;
    }
    if (brick_is_vacant(brick))
        return true;
    if ((column_fits ? grid_rows_fitting(grid) : grid_columns_fitting(grid)) == GRID_SIDE_MAX)
        return FAIL(reader->error, "more than the limit of %d rows or columns; use fewer",
                    GRID_SIDE_MAX);
    if (!column_fits)
        return FAIL(reader->error,
                    "this brick is outside the field, which has room for %d in a "
                    "row; shorten the row or make the bricks narrower",
                    grid_columns_fitting(grid));
    return FAIL(reader->error,
                "this brick is in the paddle's lane or below it; there is room for "
                "%d rows, so use fewer or move them up",
                grid_rows_fitting(grid));
}

static void next_row(Reader *reader)
{
    reader->row++;
    reader->column = 0;
}

static bool read_bricks(Reader *reader)
{
    for (; *reader->at; reader->at = text_skip_spaces(reader->at)) {
        if (*reader->at == '|') {
            next_row(reader);
            reader->at++;
            continue;
        }
        const char *const start = reader->at;
        Brick brick;
        if (!lvl_read_brick(&reader->at, &brick, reader->error))
            return false;
        const char *const end = reader->at;
        reader->at = start;
        if (!reader->level)
            return FAIL(reader->error, "bricks before any level; begin one with a line 'level:'");
        if (!put_brick(reader, brick))
            return false;
        reader->at = end;
    }
    if (reader->column > 0)
        next_row(reader);
    return true;
}

static bool read_layout(Reader *reader)
{
    if (!reader->in_heading && !open_level(reader))
        return false;
    const char *const start = reader->at;
    Grid *const grid = &reader->grid;
    Layout *const layout = &grid->layout;
    const LvlNumber numbers[] = {{"x", 0, FIELD_SIDE_MAX, &layout->x},
                                 {"y", 0, FIELD_SIDE_MAX, &layout->y},
                                 {"gap", 0, FIELD_SIDE_MAX, &layout->gap},
                                 {"width", 1, FIELD_SIDE_MAX, &layout->width},
                                 {"height", 1, FIELD_SIDE_MAX, &layout->height}};
    if (!lvl_read_numbers(&reader->at, numbers, COUNT_OF(numbers),
                          "x,y,gap,width,height, as in 35,35,5,25,10,", reader->error))
        return false;
    if (grid_pitch_x(grid) >= PITCH_MIN && grid_pitch_y(grid) >= PITCH_MIN)
        return true;
    reader->at = start;
    return FAIL(reader->error,
                "these bricks are too small; make size plus gap at least %d each "
                "way",
                PITCH_MIN);
}

static bool read_field(Reader *reader)
{
    static const char FORM[] = "width,height,paddle y, as in 480,320,300";
    Field *const field = &reader->grid.field;
    const LvlNumber numbers[] = {{"field's width", 200, FIELD_SIDE_MAX, &field->width},
                                 {"field's height", 160, FIELD_SIDE_MAX, &field->height},
                                 {"paddle's y", 120, FIELD_SIDE_MAX, &field->paddle_y}};
    if (!lvl_read_numbers(&reader->at, numbers, COUNT_OF(numbers), FORM, reader->error))
        return false;
    if (*reader->at)
        return FAIL(reader->error, "text after the field's numbers; write %s", FORM);
    return field->paddle_y + PADDLE_HEIGHT <= field->height ||
           FAIL(reader->error, "the paddle is outside the field; make its y at most %d",
                field->height - PADDLE_HEIGHT);
}

static bool set_once(Reader *reader, char **text, const char *value, const char *key)
{
    if (**text)
        return FAIL(reader->error, "a second '%s:' line; keep only one", key);
    text_replace(text, value);
    return true;
}

static bool read_world(Reader *reader, const char *name)
{
    World *const world = reader->level ? &reader->level->world : &reader->pack->world;
    if (*world != WORLD_UNNAMED)
        return FAIL(reader->error, "a second 'world:' line; keep only one");
    reader->at = name;
    return world_read(name, world, reader->error);
}

static bool read_par(Reader *reader)
{
    if (reader->level->par > 0)
        return FAIL(reader->error, "a second 'par:' line; keep only one");
    const LvlNumber par = {"par", 1, PAR_MAX, &reader->level->par};
    return lvl_read_numbers(&reader->at, &par, 1, "seconds, as in 45", reader->error) &&
           (!*reader->at || FAIL(reader->error, "text after the par; write seconds, as in 45"));
}

enum {
    KEY_PACK,
    KEY_ENDING,
    KEY_AUTHOR,
    KEY_LEVEL,
    KEY_WORLD,
    KEY_FIELD,
    KEY_DRAFT,
    KEY_PAR,
    KEY_STORY
};

/* One of those between 'level:' and the bricks. */
static bool read_level_heading(Reader *reader, int key, const char *word, const char *value)
{
    if (!reader->in_heading)
        return FAIL(reader->error, "'%s:' is out of place; put it directly after 'level:'", word);
    if (key == KEY_WORLD)
        return read_world(reader, value);
    if (key == KEY_STORY)
        return set_once(reader, &reader->level->story, value, word);
    reader->at = value;
    switch (key) {
    case KEY_DRAFT: reader->may_be_empty = true; return true;
    case KEY_FIELD: return read_field(reader);
    case KEY_PAR: return read_par(reader);
    default: return lvl_movers_read(word, &reader->at, &reader->movers, reader->error);
    }
}

static bool read_heading(Reader *reader, const char *word, const char *value)
{
    static const char *const KEYS[] = {"pack",  "ending", "author", "level", "world",
                                       "field", "draft",  "par",    "story", NULL};
    const int key = text_find_word(word, KEYS);
    Level *const level = reader->level;
    Pack *const pack = reader->pack;
    if (key < 0 && !lvl_movers_has_key(word))
        return FAIL(reader->error,
                    "unknown heading '%.20s:'; use pack, author, level or another from "
                    "brickbird-levels(5), or begin a comment with ;",
                    word);
    if (key == KEY_LEVEL)
        return open_level(reader) && set_once(reader, &reader->level->title, value, word);
    if (key == KEY_PACK || key == KEY_ENDING)
        return level
                   ? FAIL(reader->error, "'%s:' after a level; move it to the top of the file",
                          KEYS[key])
                   : set_once(reader, key == KEY_PACK ? &pack->title : &pack->ending, value, word);
    if (key == KEY_AUTHOR)
        return set_once(reader, level ? &level->author : &pack->author, value, word);
    if (key == KEY_WORLD && !level)
        return read_world(reader, value);
    return read_level_heading(reader, key, word, value);
}

/* Levels copied out of source code have quotes round them and a comma after. */
static const char *without_quotes(char *line)
{
    static const wchar_t QUOTES[] = L"\"'`\x2018\x2019\x201c\x201d";
    const char *start = line;
    if (!wcschr(QUOTES, text_next(&start)))
        start = line;
    const char *end = start;
    for (const char *next = start; *next;) {
        const wchar_t character = text_next(&next);
        if (character != L',' && !wcschr(QUOTES, character) && !text_is_space(character))
            end = next;
    }
    line[end - line] = '\0';
    return text_skip_spaces(start);
}

static bool read_row(Reader *reader, char *line)
{
    const char *const start = reader->at = without_quotes(line);
    if (isdigit((unsigned char)start[*start == '-']) && !read_layout(reader))
        return false;
    reader->in_heading = false;
    return read_bricks(reader);
}

static bool read_line(Reader *reader, char *line)
{
    reader->at = line = text_trim(line);
    if (!*line)
        return true;
    if (*line == ';') {
        char *const end = reader->comments + reader->comments_length;
        reader->comments_length += (size_t)sprintf(end, "%s\n", line);
        return true;
    }
    char *const colon = isalpha((unsigned char)*line) ? strchr(line, ':') : NULL;
    if (colon)
        *colon = '\0';
    const bool read = colon ? read_heading(reader, text_trim(line), text_skip_spaces(colon + 1))
                            : read_row(reader, line);
    reader->claimed = reader->comments_length;
    return read;
}

static void add_position(const Reader *reader, const char *file)
{
    int column = 1;
    for (const char *next = reader->line; next < reader->at;)
        column += text_next(&next) != 0xfeff;
    const char first = *text_skip_spaces(reader->line);
    const Error cause = *reader->error;
    const bool meant_as_comment =
        (first == '#' || first == '/') && !strstr(cause.message, "brick ");
    error_set(reader->error, "%s:%d:%d: %s%s", file, reader->line_number, column, cause.message,
              meant_as_comment ? " (to write a comment, begin the line with ;)" : "");
}

bool lvl_read(char *text, const char *file, Pack *pack, Error *error)
{
    Reader reader = {.pack = pack, .error = error};
    reader.comments = memory_zeroed(strlen(text) + 2, 1);
    bool read = true;
    for (char *line; read && (line = text_take_line(&text));) {
        reader.line_number++;
        reader.line = line;
        read = read_line(&reader, line);
    }
    if (read) {
        reader.line = reader.at = "";
        reader.line_number = max_int(reader.line_number, 1);
        reader.claimed = reader.comments_length;
        read = reader.level ? close_level(&reader)
                            : FAIL(error, "no levels; write 'level:' and then rows such as RRBB");
    }
    if (!read)
        add_position(&reader, file);
    free(reader.comments);
    return read;
}
