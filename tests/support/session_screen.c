/* Reading a session's screen. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/session.h"

enum { PADDLE_COLUMNS_MIN = 8, PADDLE_ROWS_FROM_FOOT = 4 };

VTermScreenCell session_cell(const Session *session, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(session->vterm), (VTermPos){row, column}, &cell);
    if (cell.chars[0] == 0)
        cell.chars[0] = ' ';
    return cell;
}

const char *session_screen(const Session *session)
{
    static char *text;
    const size_t size = (size_t)(session->kind.columns * 4 + 1) * (size_t)session->kind.rows + 1;
    char *end = text = memory_checked(realloc(text, size));
    for (int row = 0; row < session->kind.rows; row++) {
        for (int column = 0; column < session->kind.columns; column++) {
            const int length = wctomb(end, (wchar_t)session_cell(session, column, row).chars[0]);
            end += length > 0 ? length : 0; /* the right half of a wide glyph is no character */
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

bool session_find(const Session *session, const char *text, int *column, int *row)
{
    const char *next = session_screen(session);
    const char *const found = strstr(next, text);
    *column = *row = 0;
    while (found && next < found) {
        const bool ends_row = text_next(&next) == L'\n';
        *column = ends_row ? 0 : *column + 1;
        *row += ends_row;
    }
    return found;
}

/* The paddle is the lowest long run of one glyph that does not reach from wall to wall. */
int session_paddle(const Session *session)
{
    const int columns = session->kind.columns;
    for (int row = session->kind.rows - 1; row >= session->kind.rows - PADDLE_ROWS_FROM_FOOT; row--)
        for (int first = 0, end = 0; first < columns; first = end) {
            const uint32_t glyph = session_cell(session, first, row).chars[0];
            while (end < columns && session_cell(session, end, row).chars[0] == glyph)
                end++;
            if (glyph != ' ' && end - first >= PADDLE_COLUMNS_MIN && end - first < columns / 2)
                return first + end;
        }
    return -1;
}
