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

long session_number(const Session *session, const char *label)
{
    const char *const found = strstr(session_screen(session), label);
    return found ? strtol(found + strlen(label), NULL, 10) : -1;
}

/* A cell's glyph and ground as one number; 0 for the empty field. */
static uint32_t appearance(const Session *session, int column, int row)
{
    const VTermScreenCell cell = session_cell(session, column, row);
    const uint32_t ground = VTERM_COLOR_IS_INDEXED(&cell.bg) ? cell.bg.indexed.idx : 0;
    const bool dark = ground == 0 || ground == 16 || ground == 233;
    return cell.chars[0] == ' ' && dark ? 0 : cell.chars[0] << 8 | ground;
}

/* The paddle is the lowest long run of like cells that does not reach from wall to wall. */
int session_paddle(const Session *session)
{
    const int columns = session->kind.columns;
    for (int row = session->kind.rows - 1; row >= session->kind.rows - PADDLE_ROWS_FROM_FOOT; row--)
        for (int first = 0, end = 0; first < columns; first = end) {
            const uint32_t run = appearance(session, first, row);
            while (end < columns && appearance(session, end, row) == run)
                end++;
            if (run != 0 && end - first >= PADDLE_COLUMNS_MIN && end - first < columns / 2)
                return first + end;
        }
    return -1;
}
