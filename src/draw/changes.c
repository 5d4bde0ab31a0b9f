#include "draw/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    /* In levels of 255, times frames. */
    TOLERANCE_MIN = 72,
    TOLERANCE_MAX = 220,
    LEAST_ERROR = 4, /* so that even the smallest is mended within a second */
    CHANGE_OF_SHAPE = TOLERANCE_MAX,

    BUSY_CELLS_PER_ROW = 2, /* in a frame; more than this raises the tolerance */

    STRIDE = 16,
    SLIDE_COLUMNS_MIN = 4, /* anything narrower is cheaper to draw again than to shift */
    SHIFT_MAX = 3,
};

Changes changes_new(Canvas *canvas)
{
    const size_t cells = (size_t)canvas->columns * (size_t)canvas->rows;
    const Changes changes = {.columns = canvas->columns,
                             .rows = canvas->rows,
                             .tolerance = TOLERANCE_MIN,
                             .pixels = memory_copy(canvas->pixels, 2 * cells * sizeof(Colour)),
                             .marks = memory_copy(canvas->marks, cells * sizeof(Mark)),
                             .shown = memory_zeroed(cells, sizeof(Cell)),
                             .errors = memory_zeroed(cells, sizeof(uint16_t)),
                             .waiting = memory_zeroed((size_t)canvas->rows, sizeof(Span))};
    for (int row = 0; row < canvas->rows; row++) {
        canvas->touched[row] = (Span){0};
        for (int column = 0; column < canvas->columns; column++)
            changes.shown[row * canvas->columns + column] = cell_at(canvas, column, row);
    }
    return changes;
}

void changes_free(Changes *changes)
{
    free(changes->pixels);
    free(changes->marks);
    free(changes->shown);
    free(changes->errors);
    free(changes->waiting);
    *changes = (Changes){0};
}

static inline bool are_unchanged(const Changes *changes, const Canvas *canvas, int row, int column,
                                 size_t count)
{
    const int top = 2 * row * canvas->columns + column;
    const int bottom = top + canvas->columns;
    const int cell = row * canvas->columns + column;
    return memcmp(&changes->pixels[top], &canvas->pixels[top], count * sizeof(Colour)) == 0 &&
           memcmp(&changes->pixels[bottom], &canvas->pixels[bottom], count * sizeof(Colour)) == 0 &&
           memcmp(&changes->marks[cell], &canvas->marks[cell], count * sizeof(Mark)) == 0;
}

static void suspect(Changes *changes, int row, int column)
{
    if (column < 0 || column >= changes->columns)
        return;
    uint16_t *const error = &changes->errors[row * changes->columns + column];
    *error = (uint16_t)max_int(*error, 1);
    changes->waiting[row] = span_union(changes->waiting[row], (Span){column, column + 1});
}

static void note_change(Changes *changes, const Canvas *canvas, int row, int column)
{
    const int top = 2 * row * canvas->columns + column;
    const int cell = row * canvas->columns + column;
    suspect(changes, row, column);
    /* A mark may be, or have been, half of a double-width glyph. */
    if (changes->marks[cell].glyph != canvas->marks[cell].glyph) {
        suspect(changes, row, column - 1);
        suspect(changes, row, column + 1);
    }
    changes->pixels[top] = canvas->pixels[top];
    changes->pixels[top + canvas->columns] = canvas->pixels[top + canvas->columns];
    changes->marks[cell] = canvas->marks[cell];
}

static void look_at_row(Changes *changes, Canvas *canvas, int row)
{
    const Span touched = canvas->touched[row];
    canvas->touched[row] = (Span){0};
    for (int first = touched.first; first < touched.end; first += STRIDE) {
        const int end = min_int(first + STRIDE, touched.end);
        if (are_unchanged(changes, canvas, row, first, (size_t)(end - first)))
            continue;
        for (int column = first; column < end; column++)
            if (!are_unchanged(changes, canvas, row, column, 1))
                note_change(changes, canvas, row, column);
    }
}

static bool is_pixels(Cell cell)
{
    return cell.glyph == L' ' || cell.glyph == L'▄';
}

static uint32_t lower_colour(Cell cell)
{
    return cell.glyph == L' ' ? cell.ground : cell.text;
}

static int error_of(Cell shown, Cell wanted)
{
    const bool same_shape =
        (is_pixels(shown) && is_pixels(wanted)) ||
        (shown.glyph == wanted.glyph && shown.glyph >= L'▀' && shown.glyph <= L'▟');
    if (!same_shape)
        return CHANGE_OF_SHAPE;
    return max_int(max_int(colour_difference(shown.ground, wanted.ground),
                           colour_difference(lower_colour(shown), lower_colour(wanted))),
                   LEAST_ERROR);
}

int changes_in_row(Changes *changes, Canvas *canvas, int row, bool is_exact, int *columns,
                   Cell *cells)
{
    look_at_row(changes, canvas, row);
    const bool may_wait = !is_exact && canvas->look.depth == DEPTH_RGB;
    const Span waiting = changes->waiting[row];
    changes->waiting[row] = (Span){0};
    int count = 0;
    for (int column = waiting.first; column < waiting.end; column++) {
        const int index = row * changes->columns + column;
        if (changes->errors[index] == 0)
            continue;
        const Cell wanted = cell_at(canvas, column, row);
        const bool is_right = memcmp(&wanted, &changes->shown[index], sizeof wanted) == 0;
        const int error = changes->errors[index] +
                          (may_wait ? error_of(changes->shown[index], wanted) : TOLERANCE_MAX);
        changes->errors[index] = is_right || error > changes->tolerance ? 0 : (uint16_t)error;
        if (changes->errors[index] != 0) {
            suspect(changes, row, column);
        } else if (!is_right) {
            columns[count] = column;
            cells[count++] = wanted;
        }
    }
    changes->sent += count;
    return count;
}

void changes_end_frame(Changes *changes)
{
    const bool is_busy = changes->sent > BUSY_CELLS_PER_ROW * changes->rows;
    changes->tolerance =
        clamp_int(changes->tolerance + (is_busy ? 3 : -1), TOLERANCE_MIN, TOLERANCE_MAX);
    changes->sent = 0;
}

static bool is_shifted(const Cell *shown, int width, const int *columns, const Cell *cells,
                       int count, int shift)
{
    int next = 0;
    for (int column = columns[0]; column + shift < width; column++) {
        const Cell *const wanted =
            next < count && columns[next] == column ? &cells[next++] : &shown[column];
        if (memcmp(wanted, &shown[column + shift], sizeof *wanted) != 0)
            return false;
    }
    return true;
}

bool changes_slide_left(const Changes *changes, int row, const int *columns, const Cell *cells,
                        int count)
{
    if (count == 0 || columns[count - 1] < columns[0] + SLIDE_COLUMNS_MIN)
        return false;
    for (int shift = 1; shift <= SHIFT_MAX; shift++)
        if (is_shifted(&changes->shown[row * changes->columns], changes->columns, columns, cells,
                       count, shift))
            return true;
    return false;
}
