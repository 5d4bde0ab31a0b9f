#include "editor/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/broken.h"
#include "editor/sheet.h"
#include "levels/lvl.h"

/* Every change of a level passes here. */
static void commit(Editor *editor, Level level)
{
    if (broken_refuses(editor)) {
        level_free(&level);
        return;
    }
    document_replace(&editor->document, level, editor->in_stroke);
    editor->in_stroke = true;
}

/* Frees the text. The author never sees it, so the message loses its line and column. */
static bool read_back(char *text, Pack *pack, Error *error)
{
    Error placed;
    const bool is_read = lvl_read(text, "", pack, &placed);
    free(text);
    return is_read || FAIL(error, "%s", strchr(placed.message, ' ') + 1);
}

bool changes_check_line(const char *line, Error *error)
{
    Pack pack = pack_new();
    const bool is_read = read_back(text_format("level:\n%s\nR\n", line), &pack, error);
    pack_free(&pack);
    return is_read;
}

/* The level with only its first row, or column, and in that its furthest brick. The reader says of
 * these two what it would of the whole, and far sooner. */
static char *spell_edge(const Level *level, bool is_row)
{
    PlacedBrick furthest = {.brick = {.kind = BRICK_PLAIN, .hits = 1}};
    for (int i = 0; i < level->brick_count; i++) {
        if (is_row)
            furthest.column = (uint8_t)max_int(furthest.column, level->bricks[i].column);
        else
            furthest.row = (uint8_t)max_int(furthest.row, level->bricks[i].row);
    }
    Level edge = *level;
    edge.columns = is_row ? level->columns : min_int(level->columns, 1);
    edge.rows = is_row ? min_int(level->rows, 1) : level->rows;
    edge.bricks = &furthest;
    edge.brick_count = min_int(level->brick_count, 1);
    return lvl_spelling(NULL, &edge);
}

/* A file keeps nothing that has no effect, such as empty places outside the field, or the seconds
 * of an attack that is none. */
static bool make_as_read_back(Level *level, Error *error)
{
    Pack row = pack_new();
    Pack column = pack_new();
    const bool is_read = read_back(spell_edge(level, true), &row, error) &&
                         read_back(spell_edge(level, false), &column, error);
    if (is_read) {
        const Movers movers = level_movers(&row.levels[0]);
        level->columns = row.levels[0].columns;
        level->rows = column.levels[0].rows;
        level_set_movers(level, &movers);
    }
    pack_free(&column);
    pack_free(&row);
    return is_read;
}

bool changes_set_level(Editor *editor, Level level, Error *error)
{
    const bool is_taken = make_as_read_back(&level, error);
    if (is_taken && !level_equals(&level, document_level(&editor->document)))
        commit(editor, level);
    else
        level_free(&level);
    return is_taken;
}

bool changes_set_movers(Editor *editor, const Movers *movers, Error *error)
{
    Level level = level_copy(document_level(&editor->document));
    level_set_movers(&level, movers);
    return changes_set_level(editor, level, error);
}

void changes_set_bricks(Editor *editor, const Grid *sheet)
{
    Grid grid = sheet_grid(editor);
    if (memcmp(grid.bricks, sheet->bricks, (size_t)grid_places(&grid) * sizeof(Brick)) == 0)
        return;
    grid = *sheet;
    grid_trim_rows(&grid);
    Level level = level_copy(document_level(&editor->document));
    level_set_grid(&level, &grid);

    /* Painting must be quick, and can go wrong only in a level with no bricks, or no room. */
    Error error;
    if (grid.rows > 0 && grid_columns_fitting(&grid) > 0 && grid_rows_fitting(&grid) > 0)
        commit(editor, level);
    else if (!changes_set_level(editor, level, &error))
        EDITOR_SAY(editor, "%s", error.message);
}
