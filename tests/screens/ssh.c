/* Through a real sshd, and as a kiosk. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/command_line.h"
#include "cli/launch.h"

#include "support/screen_checks.h"
#include "support/sshd.h"
#include "term/loop.h"
#include "ui/client.h"

TEST(it_plays_over_a_slow_link_and_no_reply_lands_in_the_shell)
{
    harness_require(sshd_is_installed(), "openssh-server");
    const char *const client = sshd_client(relay_start(sshd_start(""), 56000, 0.15), "-tt");
    Session *const session =
        screen_start(scratch_format("%s '%s; echo back; read line; echo \"got <$line>\"'", client,
                                    scratch_built("brickbird breakout classic")),
                     "serves");
    /* The paddle is drawn wider for the round trip. */
    session_send(session, "d");
    AWAIT(session, session_paddle_width(session) >= 20);
    PRESS_AND_SEE(session, " ", "SCORE 10");
    PRESS_AND_SEE(session, "qy", "back");
    PRESS_AND_SEE(session, "clean\r", "got <clean>");
}

static const char *kiosk_config(void)
{
    harness_require(sshd_is_installed(), "openssh-server");
    scratch_write("arcade/levels/house.lvl", EASY_WIN);
    return sshd_kiosk_config(scratch_format("%s/arcade", getenv("HOME")));
}

static int start_kiosk(void)
{
    return sshd_start(kiosk_config());
}

TEST(the_recipe_lets_a_stranger_s_fresh_key_in_and_offers_no_password)
{
    const int port = start_kiosk();
    EXPECT(scratch_run("rm client.key client.key.pub").status == 0);
    const Outcome keyless = scratch_run(sshd_client(port, "-T"));
    EXPECT(keyless.status == 255);
    EXPECT_WITHIN(keyless.err, "Permission denied (publickey).");

    const char *const keygen = sshd_recipe("ssh-keygen", "`");
    EXPECT(scratch_run(scratch_format("%s -N '' -f fresh && mv fresh client.key", keygen)).status ==
           0);
    screen_start(sshd_client(port, "-tt"), "Quit");
}

TEST_EACH(the_recipe_gives_half_blocks_whatever_locale_is_sent, 3)
{
    static const char *const LOCALES[] = {"-u LANG", "LANG=C", "LC_ALL=C"};
    const char *const client = sshd_client(start_kiosk(), "-tt");
    SEE(screen_start(scratch_format("env %s %s breakout", LOCALES[row], client), "serves"), "▄");
}

TEST(the_recipe_closes_a_connection_that_runs_nothing_but_not_a_game)
{
    const int port = sshd_start(sshd_recipe_replace(kiosk_config(), "UnusedConnectionTimeout 1m",
                                                    "UnusedConnectionTimeout 2s"));
    Session *const player = screen_start(sshd_client(port, "-tt"), "Quit");
    Session *const idler = session_start(sshd_client(port, "-N"), (TerminalKind){0});
    ck_assert_int_eq(session_finish(idler), 255);
    EXPECT_WITHIN(scratch_read("sshd.log"), "terminating inactive connection");
    screen_click_on(player, "More");
    screen_click_on(player, "Level packs");
    SEE(player, "house");
}

TEST(the_recipe_s_account_has_no_usable_password_and_is_not_locked)
{
    harness_require(getuid() == 0 && scratch_has_program("useradd"), "root and useradd");
    scratch_write("etc/login.defs", "");
    EXPECT(scratch_run("cd etc && touch passwd shadow group gshadow").status == 0);
    const char *const useradd = sshd_recipe("useradd", "\n");
    EXPECT(scratch_run(scratch_format("%s --prefix \"$PWD\"", useradd)).status == 0);
    ck_assert_str_eq(scratch_run("cut -d : -f 1,2 etc/shadow").out, "play:*\n");
    EXPECT(!strstr(sshd_recipe("sudo useradd", "```"), "passwd"));
}

/* A private, empty /run is what a machine has on which sshd has never run. */
static Outcome run_with_empty_run_directory(const char *script)
{
    scratch_write("script", scratch_format("set -e\nmount -t tmpfs none /run\n%s\n", script));
    return scratch_run("unshare --mount sh script");
}

TEST(the_recipe_s_check_passes_before_sshd_has_ever_run)
{
    harness_require(sshd_is_installed(), "openssh-server");
    if (run_with_empty_run_directory("").status != 0) {
        /* Not even CI can count on this, since containers forbid it. */
        fprintf(stderr, "SKIP: checking sshd -t needs a mount namespace\n");
        return;
    }
    EXPECT(scratch_run("ssh-keygen -q -t ed25519 -N '' -f host.key").status == 0);
    scratch_write("sshd.conf", sshd_recipe("Match User play", "```"));
    const char *const files = "-h host.key -f sshd.conf";
    EXPECT_WITHIN(run_with_empty_run_directory(scratch_format("sshd -t %s", files)).err,
                  "Missing privilege separation directory");
    const char *const steps =
        sshd_recipe_replace(sshd_recipe("mkdir -p -m 755", " &&"), "sudo sshd", "sshd");
    ck_assert_int_eq(run_with_empty_run_directory(scratch_format("%s %s", steps, files)).status, 0);
}

TEST(the_recipe_knows_a_regular_by_their_key_and_no_other)
{
    const char *const client = sshd_client(start_kiosk(), "-tt");
    Session *const first = screen_start(client, "Quit");
    PRESS_AND_SEE(first, TO_MORE UP UP UP "\r" UP UP UP "\rAnn\r", "Name: Ann");
    screen_start(client, "Hi, Ann");

    EXPECT(scratch_run("rm client.key* && ssh-keygen -q -t ecdsa -N '' -f client.key").status == 0);
    Session *const other = screen_start(client, "Quit");
    PRESS_AND_SEE(other, TO_MORE UP UP UP "\r", "Name: player");
    PRESS_AND_SEE(other, UP UP UP "\rann\r", "Somebody else is called ann.");
    PRESS_AND_SEE(other, "Bob\r", "Name: Bob");
    EXPECT_WITHIN(scratch_run("cat arcade/regulars/*/key").out, "\necdsa-sha2-nistp256 AAAA");
}

TEST(an_anonymous_visitor_plays_the_host_s_packs_and_leaves_only_a_score)
{
    const int port = sshd_start(sshd_recipe_replace(kiosk_config(), "ExposeAuthInfo yes", ""));
    Session *const session = screen_start(sshd_client(port, "-tt"), "Quit");
    PRESS_AND_SEE(session, TO_MORE, "Options");
    EXPECT(!strstr(session_screen(session), "editor"));
    PRESS_AND_SEE(session, "\032" UP UP UP "\r" RIGHT, "hard");
    session_send(session, "q");
    screen_click_on(session, "Level packs");
    PRESS_AND_SEE(session, "house\r ", "Every level cleared");
    session_pass(session, 1);
    PRESS_AND_SEE(session, "A very long name indeed\r\r", "Play again");
    session_close(session);
    ck_assert_str_eq(scratch_run("ls arcade").out, "levels\nlobby\nscores\n");

    const Outcome outcome = scratch_run(sshd_client(port, "-T"));
    EXPECT_WITHIN(outcome.out, "breakout\thouse\thard\t1\tA very long\t1045\t1\t");
    EXPECT_WITHIN(outcome.err, "ssh -t");
}

TEST(a_visitor_can_name_a_game_and_nothing_else)
{
    static const char *const OTHER_WORDS[] = {"sh",     "Flappy",         "flappy --rush",
                                              "edit x", "breakout house", "packs"};
    const int port = start_kiosk();
    screen_start(scratch_format("%s flappy", sshd_client(port, "-tt")), "x 32");
    for (int i = 0; i < COUNT_OF(OTHER_WORDS); i++) {
        const Outcome outcome =
            scratch_run(scratch_format("%s '%s'", sshd_client(port, "-T"), OTHER_WORDS[i]));
        EXPECT(outcome.status == 2 &&
               strncmp(outcome.out, "The games here are:\n  breakout", 30) == 0);
    }
    const Outcome forwarded =
        scratch_run(sshd_client(port, scratch_format("-W 127.0.0.1:%d", port)));
    EXPECT(forwarded.status == 255 && !*forwarded.out);
}

TEST(a_visitor_who_hangs_up_leaves_a_score_and_no_saved_run)
{
    scratch_write("arcade/levels/ten.lvl", TEN_POINTS);
    Session *const session = screen_start("brickbird --kiosk arcade breakout ten", "serves");
    PRESS_AND_SEE(session, " ", "SCORE 10");
    session_close(session);
    EXPECT_WITHIN(scratch_read("arcade/scores"), "breakout\tten\tnormal\t10\t1\tplayer\t");
    ck_assert_str_eq(scratch_run("find . -type f ! -name '.*' | sort").out,
                     "./arcade/levels/ten.lvl\n./arcade/scores\n");
}

/* A kiosk as the command line sets it up, but with less patience. */
static void run_impatient_kiosk(void)
{
    Arguments arguments;
    Error error;
    App app;
    command_line_parse(3, (char *[]){"brickbird", "--kiosk", ".", NULL}, &arguments, &error);
    launch_init_app(&app, &arguments, true);
    const double usual_seconds = app.policy.idle_seconds_max;
    app.policy.idle_seconds_max = 1.5;
    launch_open_screens(&app, &arguments, &error);
    const LoopClient client = client_of(&app);
    if (loop_run(&client, &error) == LOOP_IDLED_OUT)
        dprintf(STDOUT_FILENO, "idled out; usually after %.0f s", usual_seconds);
}

TEST(a_visit_ends_after_a_time_without_keys_whatever_the_terminal_replies)
{
    Session *const session = session_start("", (TerminalKind){.instead = run_impatient_kiosk});
    SEE(session, "idled out; usually after 600 s");
    screen_expect_restored(session);
}
