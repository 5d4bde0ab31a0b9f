#include "levels/lvl_rows.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/text.h"
#include "levels/lvl_tokens.h"

enum { PITCH_MIN = 8 };

void lvl_rows_begin(LvlRows *rows)
{
    *rows = (LvlRows){
        .grid = {.field = FIELD_DEFAULT, .layout = LAYOUT_DEFAULT, .columns = GRID_SIDE_MAX},
        .is_size_known = true};
}

bool lvl_rows_read_field(LvlRows *rows, const char **text, Error *error)
{
    static const char FORM[] = "width,height,paddle y, as in 480,320,300";
    Field *const field = &rows->grid.field;
    const LvlNumber numbers[] = {{"field's width", 200, FIELD_SIDE_MAX, &field->width},
                                 {"field's height", 160, FIELD_SIDE_MAX, &field->height},
                                 {"paddle's y", 120, FIELD_SIDE_MAX, &field->paddle_y}};
    if (!lvl_read_numbers(text, numbers, COUNT_OF(numbers), FORM, error))
        return false;
    if (**text)
        return FAIL(error, "text after the field's numbers; write %s", FORM);
    return field->paddle_y + PADDLE_HEIGHT <= field->height ||
           FAIL(error, "the paddle is outside the field; make its y at most %d",
                field->height - PADDLE_HEIGHT);
}

bool lvl_rows_read_layout(LvlRows *rows, const char **text, Error *error)
{
    const char *const start = *text;
    Layout *const layout = &rows->grid.layout;
    const LvlNumber numbers[] = {{"x", 0, FIELD_SIDE_MAX, &layout->x},
                                 {"y", 0, FIELD_SIDE_MAX, &layout->y},
                                 {"gap", 0, FIELD_SIDE_MAX, &layout->gap},
                                 {"width", 1, FIELD_SIDE_MAX, &layout->width},
                                 {"height", 1, FIELD_SIDE_MAX, &layout->height}};
    if (!lvl_read_numbers(text, numbers, COUNT_OF(numbers),
                          "x,y,gap,width,height, as in 35,35,5,25,10,", error))
        return false;
    if (grid_pitch_x(&rows->grid) >= PITCH_MIN && grid_pitch_y(&rows->grid) >= PITCH_MIN)
        return true;
    *text = start;
    return FAIL(error, "these bricks are too small; make size plus gap at least %d each way",
                PITCH_MIN);
}

static bool put_brick(LvlRows *rows, Brick brick, int columns_max, int rows_max, Error *error)
{
    Grid *const grid = &rows->grid;
    const int column = rows->column++;
    const bool column_fits = column < columns_max;
    if (column_fits && rows->row < rows_max) {
        grid->bricks[grid_place(grid, column, rows->row)] = brick;
        rows->columns = max_int(rows->columns, column + 1);
        grid->rows = rows->row + 1;
        return true;
    }
    if (brick_is_vacant(brick) || !rows->is_size_known)
        return true;
    rows->is_size_known = false;
    if ((column_fits ? rows_max : columns_max) == GRID_SIDE_MAX)
        return FAIL(error, "more than the limit of %d rows or columns; use fewer", GRID_SIDE_MAX);
    if (!column_fits)
        return FAIL(error,
                    "this brick is outside the field, which has room for %d in a "
                    "row; shorten the row or make the bricks narrower",
                    columns_max);
    return FAIL(error,
                "this brick is in the paddle's lane or below it; there is room for "
                "%d rows, so use fewer or move them up",
                rows_max);
}

static void next_row(LvlRows *rows)
{
    rows->row++;
    rows->column = 0;
}

bool lvl_rows_read_bricks(LvlRows *rows, const char **text, Error *error)
{
    const int columns_max = grid_columns_fitting(&rows->grid);
    const int rows_max = grid_rows_fitting(&rows->grid);
    rows->column = 0; /* a line with a mistake may be no row at all, so it is not counted */
    while (**text) {
        if (**text == '|') {
            next_row(rows);
            *text = text_skip_spaces(*text + 1);
            continue;
        }
        const char *const start = *text;
        Brick brick;
        if (!lvl_read_brick(text, &brick, error))
            return false;
        if (!put_brick(rows, brick, columns_max, rows_max, error)) {
            *text = start;
            return false;
        }
        *text = text_skip_spaces(*text);
    }
    if (rows->column > 0)
        next_row(rows);
    return true;
}

void lvl_rows_finish(LvlRows *rows, int side_min)
{
    grid_resize(&rows->grid, max_int(rows->columns, side_min), max_int(rows->grid.rows, side_min));
}

bool lvl_rows_look_like_words(const char *text)
{
    if (*text != '#')
        return false;
    bool has_word = false;
    for (text++; isalpha((unsigned char)*text) || *text == ' '; text++)
        has_word |= isalpha((unsigned char)text[0]) && islower((unsigned char)text[1]) &&
                    islower((unsigned char)text[2]) && text[0] != text[1];
    return has_word && !*text;
}
