/* Checks on a session, for the tests that run the real program. */
#ifndef SUPPORT_SCREEN_CHECKS_H
#define SUPPORT_SCREEN_CHECKS_H

#include "support/harness.h"
#include "support/props.h"
#include "support/session.h"

/* These wait for it, and fail with the screen in the message. */
#define SEE(session, text) screen_expect(session, text, true, __FILE__, __LINE__)
#define SEE_NO(session, text) screen_expect(session, text, false, __FILE__, __LINE__)
#define PRESS_AND_SEE(session, keys, text) SEE(screen_after(session, keys), text)
/* Sends the keys, and returns the session. */
Session *screen_after(Session *session, const char *keys);
void screen_expect(Session *session, const char *text, bool present, const char *file, int line);

/* A loop, `UNTIL(session, condition) statement`, that fails with the screen if it goes on too long.
 */
#define UNTIL(session, condition) UNTIL_NUMBERED(session, condition, #condition, __COUNTER__)
/* Each loop's deadline has a name of its own, so that loops can nest. */
#define UNTIL_NUMBERED(session, condition, text, number)                                           \
    for (const double UNTIL_DEADLINE(number) = session_deadline(); !(condition);                   \
         screen_expect_in_time(session, UNTIL_DEADLINE(number), text, __FILE__, __LINE__))
#define UNTIL_DEADLINE(number) deadline_##number
void screen_expect_in_time(const Session *session, double deadline, const char *awaited,
                           const char *file, int line);

/* Takes output in until the condition holds. */
#define AWAIT(session, condition)                                                                  \
    UNTIL(session, condition)                                                                      \
    session_read(session, 0.01)
/* After this the screen is final. It is for a still screen, and not through ssh or tmux. */
#define AWAIT_IDLE(session) AWAIT(session, session_is_idle(session))
/* Unlike the text of one score, this cannot go by unseen. */
#define AWAIT_SCORE(session, least) AWAIT(session, session_number(session, "SCORE ") >= (least))

/* Starts a command on an 80x24 terminal, and waits for a text. */
Session *screen_start(const char *command, const char *awaited);
/* The same, for a test that measures the paddle. On a busy machine a late reply to a status query
 * counts as lag, which widens the paddle; so this terminal gives none. */
Session *screen_start_without_lag(const char *command, const char *awaited);
void screen_click_on(Session *session, const char *text);
/* Keeps pressing the keys until the text shows, for screens that ignore keys for a moment. */
void screen_press_until(Session *session, const char *keys, const char *text);
/* Every cell's glyph and colours, to compare with another. */
const char *screen_snapshot(const Session *session);
/* The terminal's modes are as they were, and each private mode that was set has been reset. */
void screen_expect_restored(Session *session);

#endif
