/* Tests that end in every way, for tests/rules/harness.c to run and count. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/harness.h"

TEST(passes)
{
    harness_require(true, "nothing");
}

TEST_EACH(fails_in_one_row, 3)
{
    fprintf(stderr, "%s", row == 1 ? "last words" : "");
    EXPECT(row != 1);
}

TEST(crashes)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    abort();
}

TEST(gives_up)
{
    scratch_read("nothing");
}

TEST(skips)
{
    harness_require(false, "a unicorn");
    EXPECT(false);
}

TEST(hangs)
{
    pause();
}

/* In a session of its own, as a daemon is, and deaf to all but SIGKILL. */
TEST(leaves_a_process)
{
    const Outcome outcome = scratch_run("trap '' HUP TERM; setsid sleep 1000 & echo $!; "
                                        "until grep -q sleep /proc/$!/comm; do :; done");
    printf("left %s", outcome.out);
    fflush(stdout);
}

/* Neither row can end until the other has begun. */
TEST_EACH(meets_the_other_row, 2)
{
    scratch_write(scratch_format("../%d", row), "");
    while (access(scratch_format("../%d", 1 - row), F_OK) != 0)
        usleep(1000);
}
