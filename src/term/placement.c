#include "term/placement.h"

#include <assert.h>

#include "base/bounds.h"

enum { MARGIN_COLUMNS_MAX = 40, MARGIN_ROWS_MAX = 15 };

/* A margin on the right is needed in any case: curses fills a row's last run of colour by clearing
 * to the end of the line, which would streak across the rest of the window. */
Placement placement_fit(Size window, Size picture_max)
{
    assert(picture_max.columns > 0 && picture_max.rows > 0);
    const Size picture = {.columns = min_int(window.columns, picture_max.columns),
                          .rows = min_int(window.rows, picture_max.rows)};
    const Size screen = {.columns =
                             min_int(window.columns, picture.columns + 2 * MARGIN_COLUMNS_MAX),
                         .rows = min_int(window.rows, picture.rows + 2 * MARGIN_ROWS_MAX)};
    return (Placement){.screen = screen,
                       .picture = picture,
                       .left = (screen.columns - picture.columns) / 2,
                       .top = (screen.rows - picture.rows) / 2};
}

Input placement_map_input(const Placement *placement, Input input)
{
    if (input_is_mouse(&input) || input.kind == INPUT_WHEEL) {
        input.column = clamp_int(input.column - placement->left, 0, placement->picture.columns - 1);
        input.row = clamp_int(input.row - placement->top, 0, placement->picture.rows - 1);
    }
    return input;
}
