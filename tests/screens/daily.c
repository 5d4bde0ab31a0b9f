/* The daily game, through the real program and on the real date. */
#include <signal.h>

#include "support/screen_checks.h"
#include "support/stored.h"

static Session *serve(const char *command)
{
    Session *const session = screen_after(screen_start(command, "this counts"), " ");
    SEE_NO(session, "3:00");
    return session;
}

TEST_EACH(leaving_the_daily_game_prints_a_line_to_share, 2)
{
    scratch_write("arcade/levels/.keep", "");
    Session *const session =
        serve(row ? "env SSH_ORIGINAL_COMMAND=daily brickbird --kiosk arcade" : "brickbird daily");
    session_send(session, row ? "qy" : CTRL_C);
    ck_assert_int_eq(session_finish(session), row ? 0 : 130);
    EXPECT_WITHIN(session_screen(session), "brickbird daily 2");
    EXPECT_WITHIN(session_screen(session), row ? " points (as a visitor)" : " points");
}

TEST(a_killed_daily_attempt_is_used_up_and_scored_and_cannot_be_continued)
{
    Session *const session = serve("brickbird daily");
    UNTIL(session, session_number(session, "SCORE ") > 0)
        session_read(screen_after(session, " "), 0.1);
    PRESS_AND_SEE(session, "p", "End the run and quit");
    AWAIT(session, stored_run_count() == 1 && !strstr(stored_run(), "points: 0\n"));
    kill(session->pid, SIGKILL);
    session_finish(session);
    ck_assert_int_eq(scratch_count(scratch_read(STATE "/daily"), "\n"), 2);

    /* The process that wrote the run may hold its claim for a moment longer. */
    UNTIL(session, stored_run_count() == 0) {
        Session *const next = screen_start("brickbird", "Campaign");
        SEE_NO(next, "Continue");
        session_close(next);
    }
    EXPECT_WITHIN(stored_scores(), " 1 tester ");
}
