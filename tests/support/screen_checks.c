#include "support/screen_checks.h"

#include "term/tty.h"

void screen_expect(Session *session, const char *text, bool present, const char *file, int line)
{
    if (!session_await(session, text, present))
        harness_fail(file, line,
                     scratch_format("%s \"%s\" on:\n%s", present ? "no" : "still", text,
                                    session_screen(session)));
}

void screen_expect_in_time(const Session *session, double deadline, const char *awaited,
                           const char *file, int line)
{
    if (tty_now() > deadline)
        harness_fail(
            file, line,
            scratch_format("waited in vain for %s on:\n%s", awaited, session_screen(session)));
}

static Session *start_on(TerminalKind kind, const char *command, const char *awaited)
{
    Session *const session = session_start(command, kind);
    SEE(session, awaited);
    return session;
}

Session *screen_after(Session *session, const char *keys)
{
    session_send(session, keys);
    return session;
}

Session *screen_start(const char *command, const char *awaited)
{
    return start_on((TerminalKind){0}, command, awaited);
}

Session *screen_start_without_lag(const char *command, const char *awaited)
{
    return start_on((TerminalKind){.silent = true}, command, awaited);
}

void screen_click_on(Session *session, const char *text)
{
    int column = 0;
    int row = 0;
    SEE(session, text);
    EXPECT(session_find(session, text, &column, &row));
    session_click(session, column, row);
}

void screen_press_until(Session *session, const char *keys, const char *text)
{
    for (const double deadline = session_deadline();
         tty_now() < deadline && !strstr(session_screen(session), text);) {
        session_send(session, keys);
        /* Keys must not pile up, or the spare ones would land on the next screen. */
        AWAIT(session, session_has_caught_up(session) || session_has_ended(session));
        session_pass(session, 0.4);
    }
    SEE(session, text);
}

static int number_of(VTermColor colour)
{
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : -1;
}

const char *screen_snapshot(const Session *session)
{
    char *const text =
        scratch_zeroed((size_t)(session->kind.columns * session->kind.rows) * 24 + 1);
    char *end = text;
    for (int row = 0; row < session->kind.rows; row++)
        for (int column = 0; column < session->kind.columns; column++) {
            const VTermScreenCell cell = session_cell(session, column, row);
            const int ink =
                cell.chars[0] == ' ' || cell.chars[0] == UINT32_MAX ? 0 : number_of(cell.fg);
            end += sprintf(end, "%x:%d/%d%s", cell.chars[0], ink, number_of(cell.bg),
                           cell.attrs.reverse ? "r " : " ");
        }
    return text;
}

static const char *last_of(const char *text, const char *wanted)
{
    const char *last = NULL;
    for (; (text = strstr(text, wanted)); text++)
        last = text;
    return last;
}

void screen_expect_restored(Session *session)
{
    static const char *const PAIRS[][2] = {
        {"?1049h", "?1049l"}, {"?25l", "?25h"},     {"?1002h", "?1002l"},
        {"?1003h", "?1003l"}, {"?1006h", "?1006l"}, {"?1004h", "?1004l"},
        {"?2004h", "?2004l"}, {"?2026h", "?2026l"}, {"[>31u", "[<u"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const char *const set = last_of(session->output, PAIRS[i][0]);
        ck_assert_msg(!set || strstr(set, PAIRS[i][1]), "%s is still in force", PAIRS[i][0]);
    }
    EXPECT(scratch_count(session->output, "[>31u") == scratch_count(session->output, "[<u"));

    struct termios now;
    const struct termios *const then = &session->modes_at_start;
    EXPECT(tcgetattr(session->master, &now) == 0);
    EXPECT(now.c_iflag == then->c_iflag && now.c_oflag == then->c_oflag &&
           now.c_lflag == then->c_lflag);
}
