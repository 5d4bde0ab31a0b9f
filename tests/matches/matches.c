/* Whole matches between real processes on ptys. They take as long as real ones, and so have a
 * command of their own: make check-matches. */
#include <signal.h>
#include <stdlib.h>

#include "support/screen_checks.h"
#include "support/sshd.h"
#include "term/tty.h"

#define STRONG "--autoplay --difficulty hard --seed 1"

static const double PATIENCE_SECONDS = 150;

static Session *sessions[4];
static int session_count;

static Session *join(const char *name, const char *command)
{
    return sessions[session_count++] =
               session_start(scratch_format("env USER=%s %s", name, command), (TerminalKind){0});
}

/* All terminals are read meanwhile, since one that is not counts as a dead link. */
static void await(Session *session, const char *text)
{
    const double deadline = tty_now() + PATIENCE_SECONDS;
    while (!strstr(session_screen(session), text)) {
        ck_assert_msg(tty_now() < deadline, "no \"%s\" on:\n%.3000s", text,
                      session_screen(session));
        for (const double next_look = tty_now() + 0.1; tty_now() < next_look;)
            for (int i = 0; i < session_count; i++)
                session_read(sessions[i], 0.004);
    }
}

/* The line of docs/hosting.md, for this build and the test's key, in the file that sshd reads. */
static void invite_friend(void)
{
    const char *line = sshd_recipe("restrict,pty,command=", " ssh-ed25519");
    line = sshd_recipe_replace(line, "/usr/local/bin/brickbird", scratch_built("brickbird"));
    scratch_write("client.key.pub", scratch_format("%s %s", line, scratch_read("client.key.pub")));
    EXPECT(scratch_run(sshd_recipe("mkdir -p -m 700", "\n")).status == 0);
}

TEST(a_friend_invited_with_one_line_plays_a_whole_duel_over_a_slow_link)
{
    harness_require(sshd_is_installed(), "openssh-server");
    const int port = sshd_start("");
    invite_friend();
    const Outcome shell = scratch_run(scratch_format("%s 'touch pwned'", sshd_client(port, "-T")));
    EXPECT(shell.status == 2 && strstr(shell.out, "The games here are") &&
           scratch_run("test -e pwned").status == 1);

    Session *const host =
        join("ann", scratch_format("%s " STRONG, sshd_recipe("brickbird duel --lobby", "\n")));
    await(host, "waiting for a rival");
    Session *const friend =
        join("", scratch_format("%s duel", sshd_client(relay_start(port, 56000, 0.15), "-tt")));
    await(friend, "ann (auto) takes round 1");
    Session *const watcher = join("cat", "brickbird watch player --lobby arcade");
    await(friend, "1 watching");
    await(friend, "ann (auto) wins 2-0");
    await(host, "ann (auto) wins 2-0");
    await(watcher, "ann (auto) wins 2-0");

    await(friend, "wants a rematch!");
    for (int i = 0; i < 20 && strstr(session_screen(friend), "wants a rematch!"); i++) {
        session_send(friend, "r");
        session_pass(friend, 1);
    }
    await(host, "player is here!");
}

TEST(a_race_goes_on_past_a_killed_player_and_ends_alike_for_the_rest)
{
    Session *const ann = join("ann", "brickbird race");
    await(ann, "Waiting for a rival");
    Session *const bob = join("bob", "brickbird race " STRONG);
    Session *const cat = join("cat", "brickbird race " STRONG);
    await(ann, "3 birds");
    await(cat, "3 birds");

    await(ann, "out: ");
    kill(cat->pid, SIGKILL);
    await(bob, "bob (auto) wins");
    await(ann, "bob (auto) wins");
}

TEST(a_stopped_rival_forfeits_after_ten_seconds_and_agrees_on_waking)
{
    Session *const ann = join("ann", "brickbird duel");
    Session *const bob = join("bob", "brickbird duel");
    await(ann, "is here!");
    await(ann, "↓ 1 ROW");
    kill(bob->pid, SIGSTOP);
    await(ann, "bob is away");
    await(ann, "ann wins by forfeit");
    kill(bob->pid, SIGCONT);
    await(bob, "ann wins by forfeit");
    await(bob, "Your duels: ");
}
