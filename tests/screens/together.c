/* Playing together, between real processes. Whole matches are in tests/matches. */
#include <signal.h>

#include "support/screen_checks.h"
#include "support/stored.h"

TEST(a_killed_player_is_seen_to_leave_and_their_files_are_cleared_away)
{
    Session *const ann = screen_start("env USER=ann brickbird endless --effects off", "serves");
    Session *const bob = screen_start("brickbird watch ann", "watching ann");
    session_send(ann, " ");
    SEE(ann, "1 watching");
    kill(ann->pid, SIGKILL);
    SEE(bob, "ann has left");
    session_send(bob, CTRL_C);
    session_finish(bob);
    screen_start("brickbird --effects off", "Quit");
    EXPECT(scratch_count(stored_names(STATE "/lobby"), " ") == 1);
}

TEST(a_kiosk_s_visitors_meet_by_their_remote_commands)
{
    scratch_write("arcade/levels/.keep", "");
    const char *const kiosk =
        "env SSH_ORIGINAL_COMMAND='duel Our Room' brickbird --kiosk arcade --effects off";
    Session *const first = screen_start(kiosk, "Waiting for a rival in Our Room");
    SEE(screen_start("brickbird --kiosk arcade --effects off", "Quit"), "2 here");
    Session *const second = screen_start(kiosk, "SEND");
    SEE(first, "player 2");
    SEE(second, "player 2");
}
