/* The program and aplay, or the bell. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "support/aplay.h"
#include "support/process.h"
#include "support/screen_checks.h"

static Session *start_with_aplay(const char *aplay, const char *command, const char *awaited)
{
    aplay_install(aplay);
    Session *const session = screen_start(command, awaited);
    AWAIT(session, aplay_start_count() == 1);
    return session;
}

/* One that has ended and has not been waited for still exists. */
static bool exists(pid_t process)
{
    return kill(process, 0) == 0;
}

static off_t bytes_heard(void)
{
    struct stat file;
    EXPECT(stat("heard", &file) == 0);
    return file.st_size;
}

TEST(a_hit_reaches_aplay_and_then_the_game_sleeps)
{
    scratch_write("p.lvl", TEN_POINTS);
    Session *const session =
        start_with_aplay(APLAY_RECORDS, "brickbird breakout p.lvl --sound on", "serves");
    EXPECT_WITHIN(scratch_read("started"), "--file-type=raw --channels=1 --rate=22050");
    session_send(session, " ");
    AWAIT(session, bytes_heard() > 0);
    PRESS_AND_SEE(session, "p", "Resume");
    AWAIT_IDLE(session);
    EXPECT(scratch_run("tr -d '\\000' <heard | grep -qa .").status == 0);
    EXPECT(!memchr(session->output, '\a', session->bytes));
}

TEST(the_options_start_and_end_aplay)
{
    aplay_install(APLAY_RECORDS);
    Session *const session = screen_start("brickbird --effects off", "Options");
    screen_click_on(session, "Options");
    SEE(session, "Sound");
    EXPECT(aplay_start_count() == 0);
    screen_click_on(session, "Sound");
    AWAIT(session, aplay_start_count() == 1);
    session_send(session, RIGHT);
    AWAIT(session, !exists(aplay_process()));
}

TEST(without_aplay_it_says_what_to_install)
{
    screen_start(
        scratch_format("env PATH=/nowhere %s breakout --sound on", scratch_built("brickbird")),
        "alsa-utils");
}

TEST_EACH(an_aplay_that_ends_is_reported_once_and_play_goes_on, 2)
{
    Session *const session = start_with_aplay(row ? APLAY_RECORDS : APLAY_HAS_NO_DEVICE,
                                              "brickbird juggle --autoplay --sound on", "SCORE");
    if (row)
        kill(aplay_process(), SIGKILL);
    SEE(session, "aplay stopped");
    UNTIL(session, !strstr(session_screen(session), "aplay stopped"))
        session_pass(screen_after(session, "x"), 0.1);
    const long score = session_number(session, "SCORE ");
    AWAIT_SCORE(session, score + 1);
    EXPECT(!exists(aplay_process()) && aplay_start_count() == 1);
    EXPECT(!memmem(session->output, session->bytes, "audio open", strlen("audio open")));
}

TEST_EACH(even_a_stalled_aplay_goes_when_the_game_does, 3)
{
    static const int SIGNALS[] = {SIGINT, SIGKILL, SIGTSTP};
    process_adopt_orphans();
    Session *const session = start_with_aplay(APLAY_STALLS, "brickbird juggle --sound on", "SCORE");
    const pid_t aplay = aplay_process();
    kill(session->pid, SIGNALS[row]);
    if (SIGNALS[row] == SIGKILL)
        AWAIT(session, waitpid(aplay, NULL, WNOHANG) == aplay);
    AWAIT(session, !exists(aplay));
    if (SIGNALS[row] == SIGTSTP)
        AWAIT(session, kill(session->pid, SIGCONT) == 0 && aplay_start_count() >= 2);
}

TEST_EACH(far_from_the_machine_a_lost_life_rings_the_bell_and_aplay_never_starts, 2)
{
    aplay_install(APLAY_RECORDS);
    scratch_write("arcade/levels/p.lvl", TEN_POINTS);
    Session *const session =
        screen_start(row ? "brickbird breakout p --keys latch --sound on --kiosk arcade"
                         : "env SSH_CONNECTION=far brickbird breakout arcade/levels/p.lvl --keys "
                           "latch --sound on",
                     "serves");
    const int hearts = scratch_count(session_screen(session), "♥");
    session_send(session, " a");
    AWAIT(session, memchr(session->output, '\a', session->bytes));
    AWAIT(session, scratch_count(session_screen(session), "♥") == hearts - 1);
    PRESS_AND_SEE(session, "p", "Resume");
    EXPECT(scratch_count(session->output, "\a") == 1 && aplay_start_count() == 0);
}
