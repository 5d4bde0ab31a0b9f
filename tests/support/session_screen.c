/* Reading a session's screen. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "draw/rect.h"
#include "support/seen_cell.h"
#include "support/session.h"

enum { PADDLE_COLUMNS_MIN = 8, PADDLE_ROWS_FROM_FOOT = 4, SCENERY_BRIGHTNESS_MAX = 200 };

VTermScreenCell session_cell(const Session *session, int column, int row)
{
    return seen_cell(session->vterm, (VTermPos){row, column});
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

static bool is_bright(const Session *session, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(session->vterm), &colour);
    return ((colour.rgb.red | colour.rgb.green | colour.rgb.blue) & 0x80) != 0 &&
           colour.rgb.red + colour.rgb.green + colour.rgb.blue > SCENERY_BRIGHTNESS_MAX;
}

/* A cell's glyph, or 0 for the backdrop, which is dark. */
static uint32_t appearance(const Session *session, int column, int row)
{
    const VTermScreenCell cell = session_cell(session, column, row);
    const bool is_lit =
        is_bright(session, cell.bg) || (cell.chars[0] != ' ' && is_bright(session, cell.fg));
    return is_lit ? cell.chars[0] : 0;
}

/* The paddle is the lowest long run of like cells that does not reach from wall to wall. */
static Span find_paddle(const Session *session)
{
    const int columns = session->kind.columns;
    for (int row = session->kind.rows - 1; row >= session->kind.rows - PADDLE_ROWS_FROM_FOOT; row--)
        for (int first = session->court_column, end = first; first < columns; first = end) {
            const uint32_t run = appearance(session, first, row);
            while (end < columns && appearance(session, end, row) == run)
                end++;
            if (run != 0 && end - first >= PADDLE_COLUMNS_MIN && end - first < columns / 2)
                return (Span){first, end};
        }
    return (Span){0};
}

int session_paddle(const Session *session)
{
    const Span paddle = find_paddle(session);
    return paddle.end > 0 ? paddle.first + paddle.end : -1;
}

int session_paddle_width(const Session *session)
{
    const Span paddle = find_paddle(session);
    return paddle.end - paddle.first;
}
